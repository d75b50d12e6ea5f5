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
    case predicates, periods, mustache, cells, csv, ofx, qif, camt, mt940, html, xlsx, xls, ods,
        pdf, manifest

    private static let today = Day(year: 2025, month: 3, clampedDay: 15)
    private static let context = Statement.Context(account: "Bank", currency: .usd, today: today)
    private static let odsType = Array("application/vnd.oasis.opendocument.spreadsheet".utf8)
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
        let accepted: Void? = log.attempt {
            try log.failingOnErrors { log in try parse(bytes, log: log) }
        }
        // Writing the messages works with the positions that the parsers gave.
        let messages = log.text()
        return accepted == nil ? messages : nil
    }

    private func parse(_ bytes: [UInt8], log: DiagnosticLog) throws {
        let text = SourceText(String(decoding: bytes, as: UTF8.self), named: "input")
        switch self {
        case .predicates: try Self.select(by: text, log: log)
        case .periods: try Self.resolve(period: text)
        case .mustache: try Self.render(text.span.file)
        case .cells: try Self.read(cells: text.text)
        case .manifest: _ = try Manifest(bytes: bytes, named: "input")
        // Each text starts as its format does, so that no mutation leads to another parser.
        case .csv: try Self.read(statement: bytes, log: log)
        case .ofx: try Self.read(statement: "OFXHEADER:100\n".utf8 + bytes, log: log)
        case .qif: try Self.read(statement: "!Type:Bank\n".utf8 + bytes, log: log)
        case .camt: try Self.read(statement: "<!-- BkToCstmrStmt -->".utf8 + bytes, log: log)
        case .mt940: try Self.read(statement: ":20:1\n:25:1\n".utf8 + bytes, log: log)
        case .html: try Self.read(statement: "<html><table>".utf8 + bytes, log: log)
        case .xls: try Self.read(statement: bytes, log: log)
        case .ods:
            try Self.read(
                statement: storedZip(of: ["mimetype": Self.odsType, "content.xml": bytes]), log: log
            )
        case .pdf: _ = try PDF.rowCount(inWords: Self.words(of: text.text), context: Self.context)
        case .xlsx: try Self.read(statement: Self.workbook(of: bytes), log: log)
        }
    }

    private static func select(by predicate: SourceText, log: DiagnosticLog) throws {
        let scope = Scope(
            ledger: ledger, today: today, zone: .gmt, calendar: SiteCalendar(), variables: [:],
            log: log)
        let filter = try Filter(WrittenPredicate(.format(predicate), at: predicate.span), in: scope)
        _ = try filter.select(from: [0, 1, 2])
    }

    private static func resolve(period: SourceText) throws {
        let calendar = SiteCalendar(yearStart: YearStart("04-06") ?? .january)
        _ = try PeriodSyntax(period).resolved(in: calendar, today: today, newestRow: nil)
    }

    private static func render(_ file: SourceFile) throws {
        let parent = SourceFile(name: "parent", text: "<{{$a}}x{{/a}}>\n  {{$b}}\n  {{/b}}\n")
        let templates = TemplateSet(
            ["main": try Template(file), "parent": try Template(parent)], isStrict: false)
        _ = try templates.outline(of: "main")
        _ = try templates.render(
            "main", with: ["a": .text("<"), "b": .list([["c": .flag(true)]]), "d": .null])
    }

    /// Reads the lines as a column of dates, or failing that of amounts.
    private static func read(cells: String) throws {
        let column = RawColumn(name: "cells", texts: cells.split(separator: "\n").map(String.init))
        let days = try? DateReader(today: today, zone: .gmt).read(column, style: nil)
        guard days == nil else { return }
        let amounts = try AmountColumn(column, mark: nil, currency: nil)
        for number in amounts.numbers { _ = number?.rounded(toScale: 2) }
    }

    private static func read(statement: [UInt8], log: DiagnosticLog) throws {
        _ = try Statement.read(statement, named: "input", in: context, log: log)
    }

    /// What `pdftotext` would say of the text in a typewriter's font, where a `~` ends a page.
    private static func words(of text: String) -> [UInt8] {
        var output = ""
        for page in text.split(separator: "~") {
            output += "<page>"
            for (row, line) in page.split(separator: "\n").enumerated() {
                var left = 0
                for word in line.split(separator: " ", omittingEmptySubsequences: false) {
                    let right = left + 5 * word.count
                    output +=
                        "<word xMin='\(left)' xMax='\(right)' yMin='\(11 * row)' yMax='\(11 * row + 8)'>\(word)</word>"
                    left = right + 5
                }
            }
            output += "</page>"
        }
        return Array(output.utf8)
    }

    /// A zip whose members are the lines of the input, since a mutated zip would hardly ever pass
    /// its checksums.
    private static func workbook(of bytes: [UInt8]) -> [UInt8] {
        let names = [
            "xl/worksheets/sheet1.xml", "xl/workbook.xml", "xl/sharedStrings.xml", "xl/styles.xml",
            "xl/_rels/workbook.xml.rels",
        ]
        let members = zip(names, bytes.split(separator: .lineFeed).map(Array.init))
        return storedZip(of: Dictionary(uniqueKeysWithValues: members))
    }
}
