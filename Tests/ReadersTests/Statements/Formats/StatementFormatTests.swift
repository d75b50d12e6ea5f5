import Support
import Testing

@testable import Readers

struct StatementFormatTests {
    private static let advice = "download the statement again as \(StatementFormats.names)"

    @Test(arguments: [
        ("DATE,AMOUNT", "CSV"), ("<DATE>,<AMOUNT>", "CSV"), ("OFXHEADER:100", "OFX"),
        ("<?XML?><?OFX?>", "OFX"), ("!TYPE:BANK", "QIF"), ("!ACCOUNT", "QIF"),
        ("<?XML?><DOCUMENT><BKTOCSTMRSTMT>", "CAMT"), ("DATE,BKTOCSTMR", "CSV"),
        ("<?XML?><RSS>", nil), ("<HTML>", "HTML"), (":20:A\n:25:1\n", "MT940"),
    ])
    func aTextIsKnownByItsOpening(opening: String, format: String?) {
        #expect(StatementFormats.textFormat(opening: opening)?.name == format)
    }

    @Test func everyFormatIsEitherBinaryOrText() {
        for format in StatementFormats.all {
            #expect((format is any BinaryFormat.Type) != (format is any TextFormat.Type))
        }
    }

    @Test func aTableMayStartLikeAZip() throws {
        let file = try ImportedFile("PK,Date,Payee,Amount\n1,2025-03-13,Bus,-2.00\n")
        #expect(file.rows == ["2025-03-13 200 USD Bus"])
    }

    @Test(arguments: [
        ("SQLite format 3\0", "this is a database, which --database opens"),
        (" \r\n\0\u{1A}", "this file is empty"),
        ("<?xml?><rss>", "this is XML of another kind, whatever its name says"),
    ])
    func anotherKindOfFileIsNamed(text: String, message: String) {
        let expected = Diagnostic("file: " + message, hint: Self.advice)
        #expect(thrownDiagnostic { try ImportedFile(text) } == expected)
    }

    @Test func ofxTagsComeWithTheirTextAndLine() {
        let text = "<a>x &amp; &#65;&#x42; AT&T &no;\n<!-- <b> -->\n<c><![CDATA[<d>]]></c>\n<cut"
        let tags = OFXTags(bytes: Array(text.utf8)).map {
            "\($0.line) \($0.name) \($0.value ?? "-")"
        }
        #expect(tags == ["1 A x & AB AT&T &no;", "3 C <d>", "3 /C -"])
    }

    @Test func aQIFSplitNeedsNoCategory() throws {
        let file = try ImportedFile("!Type:Bank\nD3/13/2025\nT-3.00\nPShop\n$-1.00\n$-2.00\n^\n")
        #expect(file.rows == ["2025-03-13 100 USD Shop", "2025-03-13 200 USD Shop"])
        #expect(file.warnings == [])
    }

    @Test func aCAMTOfOverTenMillionBytesImportsWithItsLines() throws {
        func entry(status: String) -> String {
            """
            <Ntry>
              <Amt Ccy="EUR">4.50</Amt><CdtDbtInd>DBIT</CdtDbtInd><Sts>\(status)</Sts>
              <BookgDt><Dt>2025-03-13</Dt></BookgDt><AddtlNtryInf>Bus</AddtlNtryInf>
              <NtryRef>\(String(repeating: "0123456789", count: 45))</NtryRef>
            </Ntry>

            """
        }
        let entries =
            String(repeating: entry(status: "BOOK"), count: 17_000) + entry(status: "PDNG")
        let text = "<Document><BkToCstmrStmt>\n\(entries)</BkToCstmrStmt></Document>"
        try #require(text.utf8.count > 10_000_000)
        let file = try ImportedFile(text)
        #expect(file.statement.rows.map(\.amount) == Array(repeating: 450, count: 17_000))
        #expect(file.leftOut == ["85002: pending"])
    }
}
