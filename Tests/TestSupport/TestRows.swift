import Foundation
import Ledger
import Query
import Support

/// Rows as plain values and as a ledger, for tests that ask too many questions to start the program for each.
struct TestRows {
    struct Entry {
        var day: Day = .undated
        var cents = 0
        var name: String?
        var category: String?
        var notes: String?
        var isBusiness = false
        var tags: [String] = []
    }

    static let today = Day(year: 2025, month: 3, clampedDay: 15)
    static let names = ["Café", "cafe", "CAFE Nero", "Bakery", "bar", "Item 2", "item 10", "", nil]
    static let categories = [
        "Food", "Food:Coffee", "Food:Out:Lunch", "Foodstuff", "Home:Rent", "Home:Tools", "", nil,
    ]

    /// In ledger order.
    let entries: [Entry]
    let ledger: Ledger

    init(_ entries: [Entry]) {
        let entries = entries.sorted { $0.day < $1.day }
        func text(_ value: (Entry) -> String?) -> CodedColumn { CodedColumn(entries.map(value)) }
        self.entries = entries
        ledger = Ledger(
            currency: .usd, days: entries.map(\.day), amounts: entries.map(\.cents),
            columns: [
                .name: .coded(text(\.name), .text), .category: .coded(text(\.category), .text),
                .notes: .coded(text(\.notes), .text),
                .isBusiness: .coded(text { String($0.isBusiness) }, .boolean),
                .tags: .coded(text { CodedColumn.list(of: $0.tags) }, .list),
            ])
    }

    /// Few distinct values, so that ties, nils and refunds are common.
    init(count: Int, using random: inout SeededRandom) {
        self.init(
            (0..<count).map { _ in
                Entry(
                    day: random.happens(perThousand: 50)
                        ? .undated : Self.today - random.number(in: 0...500),
                    cents: random.number(in: -8...40) * 125, name: random.pick(Self.names),
                    category: random.pick(Self.categories),
                    isBusiness: random.happens(perThousand: 300),
                    tags: random.pick([[], ["trip"], ["gift", "trip"], ["gift"]]))
            })
    }

    var all: [Row] { ledger.rows(of: nil) }
    var sorter: RowSorter { RowSorter(ledger: ledger, locale: Locale(identifier: "en_US")) }

    func select(_ predicate: String, log: DiagnosticLog = DiagnosticLog()) throws -> [Row] {
        let source = SourceText(predicate, named: "predicate")
        let scope = Scope(
            ledger: ledger, today: Self.today, zone: .gmt, calendar: SiteCalendar(), variables: [:],
            log: log)
        return try Filter(WrittenPredicate(.format(source), at: source.span), in: scope).select(
            from: all)
    }
}

/// What the user would read if `work` fails, and nothing if it succeeds.
func complaint(from work: (DiagnosticLog) throws -> Void) -> String {
    let log = DiagnosticLog()
    _ = log.attempt { try work(log) }
    return log.diagnostics.map(\.description).joined(separator: "\n")
}
