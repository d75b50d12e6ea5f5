import Ledger
import Query
import Readers
import Support

// The steps of `Bookkeeper` one by one, and the advice without `Books`.

package enum Rules {
    package static func apply(_ rules: [Rule], in scope: Scope, pinned: [Field: [Row]] = [:]) throws
        -> Ledger
    {
        try Rulebook(rules, in: scope).applied(sparing: pinned)
    }
}

extension Ledger {
    package func decidingKinds(stated: CodedColumn, notes: inout ReadingNotes) -> Ledger {
        let decision = KindDecision(for: self, stated: stated)
        notes.remarks += decision.remarks
        return decision.ledger
    }
}

extension Rule {
    package init(condition: WrittenPredicate, changes: [(field: SourceText, value: Argument)]) {
        self.init(if: condition, set: changes.map { Change(field: $0.field, value: $0.value) })
    }
}

extension DataAdvice {
    package init(ledger: Ledger, storedNames: CodedColumn, today: Day, log: DiagnosticLog) {
        self.init(on: Books(ledger, storedNames: storedNames), today: today, log: log)
    }
}

extension TransferAdvice {
    package static func report(on ledger: Ledger, storedNames: CodedColumn, to log: DiagnosticLog) {
        TransferAdvice(on: Books(ledger, storedNames: storedNames), log: log).report()
    }
}

extension RefundAdvice {
    package static func report(on ledger: Ledger, to log: DiagnosticLog) {
        RefundAdvice(on: Books(ledger: ledger, stored: ledger, remarks: []), log: log).report()
    }
}

extension Books {
    fileprivate init(_ ledger: Ledger, storedNames: CodedColumn) {
        let stored = ledger.replacing([.name: .coded(storedNames, .text)])
        self.init(ledger: ledger, stored: stored, remarks: [])
    }
}
