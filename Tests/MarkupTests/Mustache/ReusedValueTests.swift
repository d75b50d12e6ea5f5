import Markup
import Support
import Testing

struct ReusedValueTests {
    /// Each template shows one cell in two rows, and all but the first depend on more than the cell.
    @Test(arguments: [
        "{{#rows}}{{#cells}}{{text}}{{#links}}{{url}}{{text}}{{/links}}{{/cells}}{{/rows}}",
        "{{#rows}}{{#cells}}{{text}}{{mark}}{{/cells}}{{/rows}}",
        "{{#rows}}{{#cells}}{{#links}}{{mark}}{{/links}}{{/cells}}{{/rows}}",
        "{{#rows}}{{#cells}}{{^onlySecond}}-{{/onlySecond}}{{/cells}}{{/rows}}",
        "{{#rows}}{{#cells}}a{{/cells}}{{#cells}}b{{/cells}}{{/rows}}",
        "{{#rows}}\n{{>lines}}\n  {{>lines}}\n{{/rows}}\n",
        "{{#rows}}{{>holder}}{{<holder}}{{$part}}other{{/part}}{{/holder}}{{/rows}}",
    ])
    func aReusedValueComesOutAsAPlainOneDoes(page: String) throws {
        let sources = [
            "page": page, "lines": "{{#cells}}\n{{text}}\n{{/cells}}\n",
            "holder": "{{#cells}}{{$part}}own{{/part}}{{/cells}}",
        ]
        let templates = TemplateSet(
            try sources.mapValues { try Template(SourceFile(name: "page", text: $0)) },
            isStrict: false)
        func render(_ cell: TemplateValue) throws -> [UInt8] {
            let rows: [TemplateValue] = [
                ["mark": .text("1"), "cells": .list([cell])],
                ["mark": .text("2"), "onlySecond": .flag(true), "cells": .list([cell, cell])],
            ]
            return try templates.render("page", with: ["rows": .list(rows)]).bytes
        }
        let cell: TemplateValue = ["text": .text("<a>"), "links": .list([["url": .text("u")]])]
        let plain = try render(cell)
        #expect(!plain.isEmpty)
        #expect(try render(.reused(ReusedValue(cell))) == plain)
    }
}
