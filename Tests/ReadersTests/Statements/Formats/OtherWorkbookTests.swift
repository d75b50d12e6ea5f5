import StoredZip
import Support
import Testing

@testable import Readers
@testable import TestSupport

struct OtherWorkbookTests {
    /// Written with xlwt: a hidden sheet of old rows, and then the statement.
    private static let xls = Repository.fixtures / "statements/workbook.xls"

    @Test func anXLSGivesItsSheetOnView() throws {
        let rows = [
            "2025-03-13 450 USD Café Nero", "2025-03-14 -120000 USD 工资",
            "2025-03-15 3317 USD Grocer",
        ]
        #expect(try ImportedFile(Self.xls.read()).rows == rows)
    }

    @Test func anXLSThatIsCutOffIsRefused() throws {
        let bytes = try Self.xls.read()
        for length in stride(from: 8, to: bytes.count - 1024, by: 97) {
            let message = thrownDiagnostic { try ImportedFile(Array(bytes.prefix(length))) }?
                .message
            #expect(message == "file: this Excel file is damaged or cut off")
        }
    }

    @Test func aSharedTextMayChangeItsWidthWhereItsRecordGoesOn() throws {
        // Four letters, one run of style and two phonetic bytes. Then a second text.
        let first: [UInt8] = [2, 0, 0, 0, 2, 0, 0, 0, 4, 0, 0x0C, 1, 0, 2, 0, 0, 0, 0x43, 0x61]
        let second: [UInt8] = [1, 0x66, 0, 0xE9, 0, 9, 9, 9, 9, 8, 8, 1, 0, 0, 0x42]
        var records = XLSRecords(
            [0xFC, 0, UInt8(first.count), 0] + first + [0x3C, 0, UInt8(second.count), 0] + second)
        var record = try #require(try records.next())
        var globals = XLSGlobals()
        try globals.take(&record)
        #expect(globals.sharedStrings == ["Café", "B"])
    }

    private func ods(rows: String) -> [UInt8] {
        let content = """
            <office:document-content xmlns:office="o" xmlns:table="t" xmlns:text="x">\
            <office:body><office:spreadsheet><table:table table:name="March">\(rows)</table:table>\
            </office:spreadsheet></office:body></office:document-content>
            """
        return storedZip(of: [
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet", "content.xml": content,
        ])
    }

    private func odsRow(repeats: Int) -> String {
        """
        <table:table-row table:number-rows-repeated="\(repeats)">\
        <table:table-cell office:value-type="date" office:date-value="2025-03-13"/>\
        <table:table-cell><text:p>Bus<text:s/>7</text:p></table:table-cell>\
        <table:table-cell office:value-type="currency" office:value="-2.5"/>\
        <table:table-cell table:number-columns-repeated="16000"/></table:table-row>
        """
    }

    @Test func anODSRepeatsItsRowsButNotItsPadding() throws {
        let padding =
            "<table:table-row table:number-rows-repeated='1048000'><table:table-cell/></table:table-row>"
        let file = try ImportedFile(ods(rows: odsRow(repeats: 2) + padding))
        #expect(file.rows == ["2025-03-13 250 USD Bus 7", "2025-03-13 250 USD Bus 7"])
    }

    @Test func aRowOfEndlessCellsIsRefused() throws {
        let cells = String(repeating: "<c/>", count: Limits.elementsInRow + 1)
        let message = thrownDiagnostic {
            try ImportedFile(ods(rows: "<table:table-row>\(cells)</table:table-row>"))
        }?.message
        #expect(message?.contains("limit of 1,000,000 XML elements") == true)
    }

    @Test func anODSThatRepeatsPastTheLimitIsRefused() throws {
        let message = thrownDiagnostic {
            try ImportedFile(ods(rows: odsRow(repeats: 2_000_000_000)))
        }?.message
        #expect(message?.contains("more than the limit of 1,000 times") == true)
    }
}
