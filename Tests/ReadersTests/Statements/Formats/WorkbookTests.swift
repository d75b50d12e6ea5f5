import StoredZip
import Support
import Testing

@testable import Readers

struct WorkbookTests {
    private static func inline(_ texts: String...) -> String {
        texts.map { "<c t='inlineStr'><is><t>\($0)</t></is></c>" }.joined()
    }

    private static func sheet(_ rows: [String]) -> String {
        let elements = rows.map { "<row>\($0)</row>" }
        return "<worksheet><sheetData>\(elements.joined())</sheetData></worksheet>"
    }

    /// A workbook with two shared strings, in which style 1 shows a date.
    private func imported(_ rows: [String], properties: String = "") throws -> [String] {
        let parts = [
            "xl/workbook.xml":
                "<workbook>\(properties)<sheets><sheet name='March'/></sheets></workbook>",
            "xl/sharedStrings.xml":
                "<sst><si><t>Grocer</t></si><si><r><t>Café </t></r><r><t>Nero</t></r></si></sst>",
            "xl/styles.xml":
                "<styleSheet><cellXfs><xf numFmtId='0'/><xf numFmtId='14'/></cellXfs></styleSheet>",
            "xl/worksheets/sheet1.xml": Self.sheet(rows),
        ]
        return try ImportedFile(storedZip(of: parts)).rows
    }

    @Test(arguments: [("", 45729), ("<workbookPr date1904='1'/>", 44267)])
    func serialDatesAndSharedStringsBelowATitle(properties: String, serial: Int) throws {
        let rows = [
            Self.inline("Statement"), Self.inline("Date", "Payee", "Debit", "Credit"),
            "<c s='1'><v>\(serial).9</v></c><c t='s'><v>1</v></c><c><v>4.4999999999999996</v></c>",
            "<c s='1'><v>\(serial + 1)</v></c><c t='s'><v>0</v></c><c r='D4'><v>1.125E2</v></c>",
        ]
        let expected = ["2025-03-13 450 USD Café Nero", "2025-03-14 -11250 USD Grocer"]
        #expect(try imported(rows, properties: properties) == expected)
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

    @Test func aSheetOfOverTenMillionBytesImports() throws {
        let header = Self.inline("Date", "Payee", "Amount", "A", "B", "C", "D", "E", "F", "G")
        let row = Self.inline("2025-03-13", "Bus", "-2.00", "a", "b", "c", "d", "e", "f", "g")
        let rows = [header] + Array(repeating: row, count: 25_000)
        try #require(Self.sheet(rows).utf8.count > 10_000_000)
        #expect(try imported(rows) == Array(repeating: "2025-03-13 200 USD Bus", count: 25_000))
    }

    @Test func theFirstSheetWithTransactionsIsReadAndTheNextIsNamed() throws {
        func sheet(payee: String) -> String {
            Self.sheet([
                Self.inline("Date", "Payee", "Amount"), Self.inline("2025-03-13", payee, "-2.00"),
            ])
        }
        let parts = [
            "xl/workbook.xml": """
            <workbook xmlns:r='urn:r'><sheet name='Cover'/><sheet name='In &amp; out' r:id='a'/>
            <sheet name='More' r:id='b'/></workbook>
            """,
            "xl/_rels/workbook.xml.rels":
                """
            <Relationships><Relationship Id='a' Target='a.xml'/>
            <Relationship Id='b' Target='/xl/b.xml'/></Relationships>
            """,
            "xl/worksheets/sheet1.xml": Self.sheet([Self.inline("Statement")]),
            "xl/a.xml": sheet(payee: "Bus"),
            "xl/b.xml": sheet(payee: "Tram"),
        ]
        let file = try ImportedFile(storedZip(of: parts))
        #expect(file.rows == ["2025-03-13 200 USD Bus"])
        #expect(file.warnings == ["only the sheet 'In & out' is read, and not 'More'"])
    }

    @Test(arguments: [
        ("dd/mm/yyyy", true), ("[$-409]MMM\\-YY", true), ("h:mm", false), ("0.00 \"days\"", false),
        ("#,##0;[Red]-#,##0", false), ("0\\d", false),
    ])
    func aDateFormatHasADayOrAYear(code: String, isDate: Bool) {
        #expect(CellStyles.isDateFormat(code) == isDate)
    }

    @Test func anotherKindOfZipIsRefused() {
        let zip = storedZip(of: ["march.csv": "Date,Amount"])
        let refusal = thrownDiagnostic { try ImportedFile(zip) }
        #expect(refusal?.message == "file: this zip file is not an XLSX workbook")
    }

    @Test func aDamagedZipIsRefused() throws {
        var zip = storedZip(of: ["xl/workbook.xml": "<workbook/>"])
        zip[try #require(zip.firstIndex(of: UInt8(ascii: "<"))) + 1] += 1
        let refusal = try #require(thrownDiagnostic { try ImportedFile(zip) })
        #expect(refusal.message.hasPrefix("file is a damaged or encrypted zip file"))
    }
}
