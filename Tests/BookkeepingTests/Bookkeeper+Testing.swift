import Bookkeeping
import Ledger
import Query
import Support

@testable import TestSupport

extension Bookkeeper {
    init(
        currency: Currency = .usd, rates: RateSources = RateSources(), rules: [Rule] = [],
        log: DiagnosticLog = DiagnosticLog()
    ) {
        self.init(currency: currency, rates: rates, rules: rules, log: log) { ledger in
            var scope = TestRows.scope(over: ledger, log: log)
            scope.givesAdvice = true
            return scope
        }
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
