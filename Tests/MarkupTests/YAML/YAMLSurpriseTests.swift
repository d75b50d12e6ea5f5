import Testing

@testable import TestSupport

/// Front matter that YAML would read as something else, on whole sites.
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

    @Test func commentsAndAliasesStillWork() throws {
        let site = try Sandbox.withPage(
            "title: &t Office # mine\nperiod: # later\npredicate: category == %@\narguments: [*t]",
            "<{{total}}>")
        #expect(try site.built().contains("<$25.00>"))
    }
}
