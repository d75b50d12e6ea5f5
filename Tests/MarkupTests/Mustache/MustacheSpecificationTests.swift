import Foundation
import Markup
import Support
import Testing

@testable import TestSupport

/// The cases that Mustache's public specification comes with.
@Suite(.needsSamples) struct MustacheSpecificationTests {
    private struct Specification: Decodable {
        struct Case: Decodable {
            let name: String
            let data: Context
            let template: String
            let partials: [String: String]?
            let expected: String
        }
        let tests: [Case]
    }

    /// Any JSON, as a template's value.
    private struct Context: Decodable {
        let value: TemplateValue

        init(from decoder: any Decoder) throws {
            let json = try decoder.singleValueContainer()
            if json.decodeNil() {
                value = .null
            } else if let flag = try? json.decode(Bool.self) {
                value = .flag(flag)
            } else if let text = try? json.decode(String.self) {
                value = .text(text)
            } else if let number = try? json.decode(Decimal.self) {
                value = .text(number.description)
            } else if let items = try? json.decode([Context].self) {
                value = .list(items.map(\.value))
            } else {
                value = .dictionary(try json.decode([String: Context].self).mapValues(\.value))
            }
        }
    }

    private func output(of test: Specification.Case) throws -> String {
        var sources = test.partials ?? [:]
        sources["the case"] = test.template
        let templates = try sources.mapValues {
            try Template(SourceFile(name: test.name, text: $0))
        }
        let set = TemplateSet(templates, isStrict: false)
        let html = try set.render("the case", with: test.data.value)
        return String(decoding: html.bytes, as: UTF8.self)
    }

    @Test func everyCasePasses() throws {
        let folder = Repository.samples / "mustache"
        let cases = try folder.files().flatMap { file in
            try JSONDecoder().decode(Specification.self, from: Data((folder / file).read())).tests
        }
        #expect(cases.count == 163)
        for test in cases {
            let comment: Comment = "\(test.name): \(test.template.debugDescription)"
            #expect(try output(of: test) == test.expected, comment)
        }
    }
}
