import Markup
import Support
import Testing

@testable import TestSupport

@Suite struct YAMLSurpriseTests {
    @Test(arguments: [
        ("predicate: ! category == 'Health'", #"predicate: "! category == 'Health'""#),
        ("predicate: name == 'Unit #4'", #"predicate: "name == 'Unit #4'""#),
        ("predicate: name == 'a: b'", #"predicate: "name == 'a: b'""#),
        ("predicate: 'a' IN tags", #"predicate: "'a' IN tags""#),
        ("predicate: {1, 2} CONTAINS id", #"predicate: "{1, 2} CONTAINS id""#),
        (#"predicate: "name MATCHES '\d+'""#, #"predicate: "name MATCHES '\\d+'""#),
        ("predicate:\n- name == 'a: b'", #"- "name == 'a: b'""#),
        ("arguments: [amount]\npredicate: %K > 5", #"predicate: "%K > 5""#),
        ("predicate: name == %@\narguments: [Unit #4]", #"arguments: ["Unit #4"]"#),
        ("predicate: name == %@\narguments:\n- #4", ##"- "#4""##),
        ("predicate: name == %@\narguments: [&Other Stories]", #"arguments: ["&Other Stories"]"#),
        ("predicate: amount > %f\narguments: [1,000]", "arguments: [1000]"),
        ("title: #1 report", ##"title: "#1 report""##),
    ])
    func theMessageShowsALastLineThatWorks(frontMatter: String, repaired: String) throws {
        #expect(try Sandbox.withPage(frontMatter).failure("check").contains("write: \(repaired)\n"))
        let lines = frontMatter.split(separator: "\n").dropLast().map(String.init) + [repaired]
        try Sandbox.withPage(lines.joined(separator: "\n")).run("check")
    }

    private func complaint(about text: String) -> String {
        TestSupport.complaint { _ in
            _ = try YAMLParser.parse(SourceFile(name: "a.yml", text: text).whole)
        }
    }

    @Test(arguments: [
        ("a: 1\na: 2", "a.yml:2:1: error: the key 'a' is given twice"),
        ("a: 1\n---\nb: 2", "a.yml:2:1:"),
        ("a:\n\tb: 1", "indent with spaces"), ("é: [ü, *x]", "a.yml:1:8:"),
        ("a:\u{A0}1\nb: 2", "no-break space"), ("a: \"x\" # c\n  b: [", "not valid YAML"),
        (String(repeating: "[", count: 101), "limit of 100"),
    ])
    func refuses(text: String, phrase: String) {
        #expect(complaint(about: text).contains(phrase))
    }

    @Test func aliasesCountTowardsTheLimit() {
        let levels = (1...6).map {
            "k\($0): &a\($0) [" + String(repeating: "*a\($0 - 1), ", count: 10) + "]\n"
        }
        #expect(complaint(about: "k0: &a0 x\n" + levels.joined()).contains("limit of 200,000"))
    }

    @Test func commentsAndAliasesStillWork() throws {
        let site = try Sandbox.withPage(
            "title: &t Office # mine\nperiod: # later\npredicate: category == %@\narguments: [*t]",
            "<{{total}}>")
        #expect(try site.built().contains("<$25.00>"))
    }
}
