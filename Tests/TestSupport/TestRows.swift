import Foundation
import Ledger
import Query
import Support

/// Rows as plain values and as a ledger, for tests that ask too many questions to start the program
/// for each.
struct TestRows {
    struct Entry {
        var day: Day = .undated
        var cents = 0
        var name: String?
        var category: String?
        var notes: String?
        var isBusiness = false
        var tags: [String] = []
        var account: String?
        var kind: Kind?
    }

    /// A Saturday.
    static let today = Day(year: 2025, month: 3, clampedDay: 15)
    static let names = ["Café", "cafe", "CAFE Nero", "Bakery", "bar", "Item 2", "item 10", "", nil]
    static let categories = [
        "Food", "Food:Coffee", "Food:Out:Lunch", "Foodstuff", "Home:Rent", "Home:Tools", "", nil,
    ]

    /// In ledger order.
    let entries: [Entry]
    let ledger: Ledger

    /// Entries of one day keep their order.
    init(_ unordered: [Entry], in currency: Currency = .usd) {
        let entries = unordered.sorted { $0.day < $1.day }
        func column(_ type: FieldType, _ value: (Entry) -> String?) -> Column {
            .coded(CodedColumn(entries.map(value)), type)
        }
        self.entries = entries
        ledger = Ledger(
            currency: currency, days: entries.map(\.day), amounts: entries.map(\.cents),
            columns: [
                .name: column(.text, \.name),
                .category: column(.text, \.category),
                .notes: column(.text, \.notes),
                .isBusiness: column(.boolean) { String($0.isBusiness) },
                .tags: column(.list) { CodedColumn.list(of: $0.tags) },
                .account: column(.text, \.account),
                .kind: column(.text, \.kind?.rawValue),
            ])
    }

    /// Few distinct values, so that ties, nils and refunds are common.
    init(count: Int, using random: inout SeededRandom) {
        self.init((0..<count).map { _ in Self.entry(using: &random) })
    }

    private static func entry(using random: inout SeededRandom) -> Entry {
        let isUndated = random.happens(perThousand: 50)
        return Entry(
            day: isUndated ? .undated : today - random.number(in: 0...500),
            cents: random.number(in: -8...40) * 125,
            name: random.pick(names),
            category: random.pick(categories),
            isBusiness: random.happens(perThousand: 300),
            tags: random.pick([[], ["trip"], ["gift", "trip"], ["gift"]]))
    }

    var all: [Row] { ledger.rows(of: nil) }
    var sorter: RowSorter { RowSorter(ledger: ledger, locale: Locale(identifier: "en_US")) }

    func scope(log: DiagnosticLog = DiagnosticLog()) -> Scope {
        Self.scope(over: ledger, log: log)
    }

    static func scope(over ledger: Ledger, log: DiagnosticLog) -> Scope {
        Scope(
            ledger: ledger, today: today, zone: .gmt, calendar: SiteCalendar(), variables: [:],
            log: log)
    }

    static func predicate(_ text: String, arguments: [Argument] = []) throws -> WrittenPredicate {
        let source = SourceText(text, named: "predicate")
        return try WrittenPredicate(.format(source), arguments: arguments, at: source.span)
    }

    /// The day that `2025-03-05` names. Any other text is undated.
    static func day(_ iso: String) -> Day { Day(iso: iso) ?? .undated }

    func select(_ predicate: String, log: DiagnosticLog = DiagnosticLog()) throws -> [Row] {
        try Filter(Self.predicate(predicate), in: scope(log: log)).select(from: all)
    }
}

/// What the user would read if `work` fails, and nothing if it succeeds.
func complaint(from work: (DiagnosticLog) throws -> Void) -> String {
    let log = DiagnosticLog()
    _ = log.attempt { try work(log) }
    return log.diagnostics.map(\.description).joined(separator: "\n")
}
