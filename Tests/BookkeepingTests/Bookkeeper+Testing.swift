import Bookkeeping
import Foundation
import Ledger
import Query
import Readers
import Support
import Testing

@testable import TestSupport

extension Bookkeeper {
    init(
        currency: Currency = .usd, rules: [Rule] = [],
        answers: [MerchantAnswer] = [], infer: Inference? = nil, locale: String = "en_US",
        log: DiagnosticLog = DiagnosticLog()
    ) {
        var instructions = Instructions()
        instructions.rules = rules
        instructions.answers = answers
        instructions.inference = infer
        instructions.locale = Locale(identifier: locale)
        self.init(currency: currency, instructions: instructions, log: log) {
            ledger in
            var scope = TestRows.scope(over: ledger, log: log)
            scope.givesAdvice = true
            return scope
        }
    }

    func convert(_ rows: SourceRows) throws -> Ledger { try convert(rows, at: RateSources()) }

    func books(from stored: Ledger, pinned: [Field: Set<Row>]? = nil) throws -> Books {
        let facts = pinned.map { pinned in
            var facts = RowFacts<Row>()
            facts.pinned = pinned
            return facts
        }
        return try books(from: stored, facts: facts)
    }

    /// One field of some rows, which come in order of their days.
    func texts(of field: Field, in entries: [TestRows.Entry], paidIn code: String = "USD") throws
        -> [String?]
    {
        let currency = try #require(Currency(code))
        return try books(from: TestRows(entries, in: currency).ledger).ledger.texts(of: field)
    }
}

extension TestRows.Entry {
    /// Money out is positive, and `day` counts from today.
    init(
        _ name: String?, _ cents: Int = 1000, day: Int = 0, in account: String? = nil,
        category: String? = nil, notes: String? = nil, kind: Kind? = nil
    ) {
        self.init(
            day: TestRows.today + day, cents: cents, name: name, category: category, notes: notes,
            account: account, kind: kind)
    }
}

extension Rule {
    /// A value with commas is a list.
    init(_ condition: String, set values: KeyValuePairs<String, String>) throws {
        let changes = values.map { field, value in
            Change(field: SourceText(field, named: "rule"), value: Self.argument(value))
        }
        self.init(if: try TestRows.predicate(condition), set: changes)
    }

    private static func argument(_ text: String) -> Argument {
        let source = SourceText(text, named: "rule")
        guard text.contains(",") else { return .scalar(source, isQuoted: false) }
        return .list(text.split(separator: ",").map { argument(String($0)) }, source.span)
    }
}

extension Ledger {
    /// A field of every row, as text.
    func texts(of field: Field) -> [String?] { rows(of: nil).map { self[field][$0].stored } }
}
