import Markup
import Support
import Testing

struct YAMLParserTests {
    private func parse(_ text: String) throws -> YAMLNode {
        try YAMLParser.parse(SourceFile(name: "a.yml", text: text).whole)
    }

    private func refusal(of text: String) -> Diagnostic? {
        #expect(throws: Diagnostic.self) { try parse(text) }
    }

    private func outline(_ node: YAMLNode) -> String {
        switch node.content {
        case .null: return "nil"
        case .scalar(let text, let isQuoted): return isQuoted ? "'\(text)'" : text
        case .sequence(let items): return "[" + items.map(outline).joined(separator: " ") + "]"
        case .mapping(let entries):
            let pairs = entries.map { entry in "\(entry.key.text)=\(outline(entry.value))" }
            return "{" + pairs.joined(separator: " ") + "}"
        }
    }

    @Test(arguments: [
        ("", "nil"), ("b: no\na: 007\n---\n", "{b=no a=007}"),
        ("[~, null, 'null', \"\"]", "[nil nil 'null' '']"), ("[1, 000, 1,00]", "[1 000 1 00]"),
        ("a: &x [1]\nb: *x", "{a=[1] b=[1]}"),
    ])
    func scalarsStayText(text: String, expected: String) throws {
        #expect(try outline(parse(text)) == expected)
    }

    @Test(arguments: [
        (
            "a: 1\na: 2",
            "2:1: the key 'a' is given twice; keep one, or give it a list: a: [first, second]"
        ),
        ("a: 1\n---\nb: 2", "2:1: YAML ignores all that follows a second '---'; remove this line"),
        ("a:\n\tb: 1", "2:1: YAML does not allow a tab here; indent with spaces"),
        ("é: [ü, *x]", #"1:8: YAML takes a leading '*' for an alias; write: é: [ü, "*x"]"#),
        (
            "a:\u{A0}1\nb: 2",
            """
            1:2: YAML does not take a no-break space for a space; type an ordinary space after the \
            colon
            """
        ),
        (
            String(repeating: "[", count: 101),
            "1:101: this YAML is nested deeper than the limit of 100 levels"
        ),
    ])
    func refuses(text: String, summary: String) {
        #expect(refusal(of: text)?.summary == summary)
    }

    @Test func anUnknownFaultIsToldInTheLibrarysWords() {
        let message = refusal(of: "a: \"x\" # c\n  b: [")?.message
        #expect(message == "this is not valid YAML: did not find expected key")
    }

    @Test func aliasesCountTowardsTheLimitOnSize() {
        let levels = (1...6).map { level in
            let tenAliases = String(repeating: "*a\(level - 1), ", count: 10)
            return "k\(level): &a\(level) [\(tenAliases)]\n"
        }
        let message = refusal(of: "k0: &a0 x\n" + levels.joined())?.message
        #expect(message == "this YAML has more values than the limit of 200,000")
    }

    @Test func aliasesCountTowardsTheLimitOnNesting() {
        func nested(_ value: String) -> String {
            String(repeating: "[", count: 50) + value + String(repeating: "]", count: 50)
        }
        let message = refusal(of: "a: &x \(nested("1"))\nb: \(nested("*x"))")?.message
        #expect(message == "this YAML is nested deeper than the limit of 100 levels")
    }

    @Test func onlyACommentThatCutsAValueIsRefused() throws {
        try parse("Unit # a comment").checkNotCutByComment()
        let cut = try parse("Unit #4")
        let error = #expect(throws: Diagnostic.self) { try cut.checkNotCutByComment() }
        #expect(error?.hint == #"write: "Unit #4""#)
    }

    @Test func curlyQuotesAreRefused() throws {
        let curly = try parse("“Food”")
        let error = #expect(throws: Diagnostic.self) { try curly.checkNotInCurlyQuotes() }
        #expect(error?.hint == "write: 'Food'")
    }
}
