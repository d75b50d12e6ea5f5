import Foundation
import Markup
import Support
import Testing

@testable import TestSupport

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

    private struct Context: Decodable {
        let value: TemplateValue

        init(from decoder: any Decoder) throws {
            let json = try decoder.singleValueContainer()
            if json.decodeNil() {
                value = .null
            } else if let flag = try? json.decode(Bool.self) {
                value = .flag(flag)
            } else if let text = (try? json.decode(String.self))
                ?? (try? json.decode(Decimal.self))?.description
            {
                value = .text(text)
            } else if let items = try? json.decode([Context].self) {
                value = .list(items.map(\.value))
            } else {
                value = .object(
                    try json.decode([String: Context].self).map {
                        (TemplateName(stringLiteral: $0), $1.value)
                    })
            }
        }
    }

    @Test func everyCasePasses() throws {
        let folder = Repository.samples / "mustache"
        let cases = try folder.files().flatMap {
            try JSONDecoder().decode(Specification.self, from: Data((folder / $0).read())).tests
        }
        #expect(cases.count == 163)
        for test in cases {
            let sources = (test.partials ?? [:]).merging(["the case": test.template]) { $1 }
            let set = TemplateSet(
                try sources.mapValues { try Template(SourceFile(name: test.name, text: $0)) },
                isStrict: false)
            let output = String(
                decoding: try set.render("the case", with: test.data.value).bytes, as: UTF8.self)
            #expect(output == test.expected, "\(test.name): \(test.template.debugDescription)")
        }
    }
}
