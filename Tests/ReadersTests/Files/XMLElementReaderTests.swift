import Support
import Testing

@testable import Readers
@testable import TestSupport

struct XMLElementReaderTests {
    private func elements(in bytes: [UInt8]) throws -> [Element] {
        var found: [Element] = []
        try XMLElementReader.read(bytes, wanted: ["e"]) { found.append($0) }
        return found
    }

    private func elements(in text: String) throws -> [Element] {
        try elements(in: Array(text.utf8))
    }

    private func refusal(of text: String) -> String? {
        thrownDiagnostic { try elements(in: text) }?.message
    }

    @Test func anElementComesWholeAndWithoutItsPrefix() throws {
        let found = try elements(
            in: """
                <?xml version="1.0" encoding="ISO-8859-1"?>
                <r xmlns:p="urn:p"><other>no</other>
                <p:e p:id="a &amp; b &amp;#38; &lt;">é &#233; &lt;<![CDATA[<&]]><e><f> g </f>
                </e></p:e></r>
                """)
        try #require(found.count == 1)
        #expect(found[0].attributes == ["p:id": "a & b &#38; <"])
        #expect(found[0].text == "é é <<&")
        #expect(found[0].text(at: "missing", "e", "e/f") == "g")
        #expect(found[0].line == 3)
    }

    @Test func textThatCrossesChunksIsKeptWhole() throws {
        let text = String(repeating: "€é", count: 40_000)
        #expect(try elements(in: "<e>\(text)</e>").map(\.text) == [text])
    }

    @Test func linesAreCountedPast65535() throws {
        let gap = String(repeating: "\n", count: 70_000)
        #expect(try elements(in: "<r><e/>\(gap)<e/>\n<e/></r>").map(\.line) == [1, 70_001, 70_002])
        #expect(refusal(of: "<r>\(gap)</e>\n\n") == "its XML is cut off or broken near line 70001")
    }

    @Test func aTextThatIsCutOffAnywhereIsRefused() {
        let text = "<r><e a='1'>x &amp; <![CDATA[y]]></e><!-- z --></r>"
        for length in 0..<text.count {
            let cut = String(text.prefix(length))
            #expect(refusal(of: cut) == "its XML is cut off or broken near line 1", "\(cut)")
        }
    }

    @Test(arguments: [
        "<r><e></r>", "<r/><r/>", "<r>&nbsp;</r>", "<r a='1' a='2'/>", "<r>\u{1}</r>",
    ])
    func illFormedXMLIsRefused(text: String) {
        #expect(refusal(of: text) == "its XML is cut off or broken near line 1")
    }

    @Test(arguments: ["<!DOCTYPE e><e/>", "<!DOCTYPE e [<!ENTITY a 'b'>]><e>&a;</e>", "<e>\0</e>"])
    func aDoctypeOrANulIsRefused(text: String) {
        #expect(
            refusal(of: text)
                == "it has a DOCTYPE or is not text, and no statement's XML is like that")
    }

    @Test func bytesThatAreNotUTF8AreRefused() {
        let bytes = Array("<w><w".utf8) + [0xFF, 0x3A, 0xFF, 0xFF, 0x3E]
        let refusal = thrownDiagnostic { try elements(in: bytes) }
        #expect(refusal?.message == "its XML is not valid UTF-8")
    }

    @Test func nestingIsLimited() {
        func nested(_ depth: Int) -> String {
            String(repeating: "<e>", count: depth) + String(repeating: "</e>", count: depth)
        }
        #expect(refusal(of: nested(100)) == nil)
        #expect(refusal(of: nested(101)) == "its XML is nested deeper than the limit of 100 levels")
    }

    @Test func libxml2PrintsNothing() throws {
        let site = try Sandbox(files: ["a.xml": "<p:Document xmlns='x y'><BkToCstmrStmt>\n</Ntry>"])
        let messages = try site.failure("import", "a.xml", "--account", "A")
        #expect(
            messages == """
                error: a.xml: its XML is cut off or broken near line 2
                  download it again

                """)
    }
}
