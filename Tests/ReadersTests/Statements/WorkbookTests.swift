import StoredZip
import Testing

@testable import TestSupport

struct WorkbookTests {
    private static func inline(_ texts: String...) -> String {
        texts.map { "<c t='inlineStr'><is><t>\($0)</t></is></c>" }.joined()
    }

    private func imported(_ rows: [String], properties: String = "") throws -> [String] {
        let site = try Sandbox()
        let files = [
            "xl/workbook.xml":
                "<workbook>\(properties)<sheets><sheet name='March'/></sheets></workbook>",
            "xl/sharedStrings.xml":
                "<sst><si><t>Grocer</t></si><si><r><t>Café </t></r><r><t>Nero</t></r></si></sst>",
            "xl/styles.xml":
                "<styleSheet><cellXfs><xf numFmtId='0'/><xf numFmtId='14'/></cellXfs></styleSheet>",
            "xl/worksheets/sheet1.xml":
                "<worksheet><sheetData>\(rows.map { "<row>\($0)</row>" }.joined())</sheetData></worksheet>",
        ]
        try site.write(storedZip(of: files), to: "statement")
        try site.run("import", "statement", "--account", "A")
        return try site.storedRows()
    }

    @Test(arguments: [("", 45729), ("<workbookPr date1904='1'/>", 44267)])
    func serialDatesAndSharedStringsBelowATitle(properties: String, serial: Int) throws {
        let rows = [
            Self.inline("Statement"), Self.inline("Date", "Payee", "Debit", "Credit"),
            "<c s='1'><v>\(serial).9</v></c><c t='s'><v>1</v></c><c><v>4.4999999999999996</v></c>",
            "<c s='1'><v>\(serial + 1)</v></c><c t='s'><v>0</v></c><c r='D4'><v>1.125E2</v></c>",
        ]
        #expect(
            try imported(rows, properties: properties) == [
                "2025-03-13 450 USD Café Nero", "2025-03-14 -11250 USD Grocer",
            ])
    }

    @Test func onlyTheHeaderMakesUnstyledNumbersDates() throws {
        let rows = [
            Self.inline("Account", "Ann Lee", "Statement date"),
            Self.inline("Date", "Payee", "Debit", "Credit"),
            "<c><v>45729</v></c>" + Self.inline("Rent") + "<c><v>1200</v></c>",
        ]
        #expect(try imported(rows) == ["2025-03-13 120000 USD Rent"])
    }

    @Test func cellsOfTextAreReadAsInCSV() throws {
        let rows = [
            Self.inline("Datum", "Text", "Betrag"),
            Self.inline("13.03.2025", "Miete", "-1.200,50 €"),
        ]
        #expect(try imported(rows) == ["2025-03-13 120050 EUR Miete"])
    }

    @Test func wholeNumbersLeaveTheDecimalMarkToTheCellsOfText() throws {
        let rows = [
            Self.inline("Datum", "Text", "Betrag"),
            Self.inline("13.03.2025", "Miete") + "<c><v>-1200</v></c>",
            Self.inline("14.03.2025", "Brot", "-4,5"),
        ]
        #expect(try imported(rows) == ["2025-03-13 120000 USD Miete", "2025-03-14 450 USD Brot"])
    }

    @Test func bytesThatAreNotUTF8AreRefused() throws {
        let site = try Sandbox()
        try site.write(
            storedZip(of: ["xl/workbook.xml": Array("<w><w".utf8) + [0xFF, 0x3A, 0xFF, 0xFF, 0x3E]]
            ), to: "a")
        #expect(try site.failure("import", "a", "--account", "A").contains("not valid UTF-8"))
    }

    @Test func anotherKindOfZipIsRefused() throws {
        let site = try Sandbox()
        try site.write(storedZip(of: ["march.csv": "Date,Amount"]), to: "all.zip")
        #expect(try site.failure("import", "all.zip", "--account", "A").contains("unpack it"))
    }
}
