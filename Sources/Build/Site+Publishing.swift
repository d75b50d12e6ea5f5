import Definitions
import Diagnostics
import Intake
import Ledger
import Query

extension Site {
    /// The rows and fields that the owner chose to publish. Everything that plans or renders a page starts from this,
    /// and the result keeps no trace of the rest.
    func publishedLedger(of rows: SiteRows) throws -> Ledger {
        var ledger = rows.ledger
        let hidden = try hiddenFields(of: rows)
        let kept = try publishedRows(of: ledger)
        // An imported row may have no name of its own, and then its notes stand in. Hiding one erases its copy.
        if rows.isOwnStore, hidden.contains(.notes) != hidden.contains(.name) {
            let (field, secrets) = hidden.contains(.notes) ? (Field.name, rows.storedNotes) : (.notes, rows.storedNames)
            let shown = ledger.coded(field)
            let erased = CodedColumn((0..<Row(ledger.count)).lazy.map { shown[$0] == secrets[$0] ? nil : shown[$0] })
            ledger = ledger.replacing([field: .coded(erased, .text)])
        }
        return (kept.map(ledger.keeping) ?? ledger).hiding(hidden)
    }

    /// Nil for all.
    private func publishedRows(of ledger: Ledger) throws -> [Row]? {
        guard let predicate = settings.publishing.predicate else { return nil }
        let kept = try Filter(predicate, in: scope(over: ledger)).select(from: ledger.rows(of: nil))
        guard kept.count == ledger.count else { return kept }
        log.warn(
            "this predicate excludes nothing, so every row is published", at: predicate.span,
            hint: "check its spelling and letter case")
        return nil
    }

    private func hiddenFields(of rows: SiteRows) throws -> Set<Field> {
        var hidden: Set<Field> = []
        for name in settings.publishing.hidden {
            let field = try rows.ledger.field(named: name.text, at: name.span)
            guard ![.date, .amount, .kind].contains(field) else {
                throw Diagnostic(
                    "every report rests on \(field.name), so it cannot be hidden", at: name.span,
                    hint: "leave rows out with 'predicate'")
            }
            hidden.insert(field)
        }
        // Each of a pair gives the other away.
        let pairs: [Set<Field>] = [[.currency, .originalAmount]] + (rows.notes.nameIsNotes ? [[.name, .notes]] : [])
        return pairs.filter { !$0.isDisjoint(with: hidden) }.reduce(hidden) { $0.union($1) }
    }
}
