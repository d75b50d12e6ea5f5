import Foundation
import Ledger
import Markup
import Publishing
import Query
import Readers
import StoredZip
import Support

/// One way into each parser. Any input may be refused, but none may trap, hang or exhaust memory.
enum Harness: String, CaseIterable {
    case predicates, periods, mustache, cells, csv, ofx, qif, camt, xlsx, manifest

    private static let today = Day(year: 2025, month: 3, clampedDay: 15)
    private static let ledger = Ledger(
        currency: .usd, days: [.undated, today - 40, today], amounts: [-2000, 0, 450],
        columns: [
            .id: .scaled([1, 2, 3], scale: 0),
            .name: .coded(CodedColumn([nil, "", "Café"]), .text),
            .category: .coded(CodedColumn(["Food", nil, "Food:Coffee"]), .text),
            .tags: .coded(CodedColumn([nil, "a", "a\u{1F}b"]), .list),
        ])

    /// Returns the messages, if the input was refused.
    func run(_ bytes: [UInt8]) -> String? {
        let log = DiagnosticLog()
        log.attempt {
            try parse(
                bytes, text: SourceText(String(decoding: bytes, as: UTF8.self), named: "input"),
                log: log)
        }
        // Writing the messages works with the positions that the parsers gave.
        let messages = log.text()
        return log.hasErrors ? messages : nil
    }

    private func parse(_ bytes: [UInt8], text: SourceText, log: DiagnosticLog) throws {
        switch self {
        case .predicates:
            let scope = Scope(
                ledger: Self.ledger, today: Self.today, zone: .gmt, calendar: SiteCalendar(),
                variables: [:], log: log)
            _ = try Filter(WrittenPredicate(.format(text), at: text.span), in: scope).select(from: [
                0, 1, 2,
            ])
        case .periods:
            _ = try PeriodSyntax(text).resolved(
                in: SiteCalendar(yearStart: YearStart("04-06") ?? .january), today: Self.today,
                newestRow: nil)
        case .mustache:
            let parent = try Template(
                SourceFile(name: "parent", text: "<{{$a}}x{{/a}}>\n  {{$b}}\n  {{/b}}\n"))
            let templates = TemplateSet(
                ["main": try Template(text.span.file), "parent": parent], isStrict: false)
            _ = try templates.outline(of: "main")
            _ = try templates.render(
                "main", with: ["a": .text("<"), "b": .list([["c": .flag(true)]]), "d": .null])
        case .cells:
            let column = RawColumn(
                name: "cells", texts: text.text.split(separator: "\n").map(String.init))
            guard (try? DateReader(today: Self.today, zone: .gmt).read(column, style: nil)) == nil
            else { return }
            _ = try AmountColumn(column, mark: nil, currency: nil).numbers.map {
                $0?.rounded(toScale: 2)
            }
        case .manifest: _ = try Manifest(bytes: bytes, named: "input")
        case .csv, .ofx, .qif, .camt, .xlsx:
            let starts: [Harness: String] = [
                .ofx: "OFXHEADER:100\n", .qif: "!Type:Bank\n", .camt: "<!-- BkToCstmrStmt -->",
            ]
            let file =
                self == .xlsx ? Self.workbook(of: bytes) : Array((starts[self] ?? "").utf8) + bytes
            _ = try Statement.read(
                file, named: "input",
                in: Statement.Context(account: "Bank", currency: .usd, today: Self.today),
                log: log)
        }
    }

    /// A zip whose members are the lines of the input, since a mutated zip would hardly ever pass its checksums.
    private static func workbook(of bytes: [UInt8]) -> [UInt8] {
        let names = [
            "xl/worksheets/sheet1.xml", "xl/workbook.xml", "xl/sharedStrings.xml", "xl/styles.xml",
            "xl/_rels/workbook.xml.rels",
        ]
        let members = zip(names, bytes.split(separator: 0x0A).map(Array.init))
        return storedZip(of: Dictionary(uniqueKeysWithValues: members))
    }
}
