import Ledger
import Pages
import Query
import Readers
import Support

extension Site {
    /// The rows and fields that the owner chose to publish. Everything that plans or renders a page starts from this,
    /// and the result keeps no trace of the rest.
    func publishedLedger(of rows: SiteRows) throws -> Ledger {
        var ledger = rows.ledger
        let hidden = try hiddenFields(of: rows)
        let kept = try publishedRows(of: ledger)
        // An imported row may have no name of its own, and then its notes stand in. Hiding one erases its copy.
        if rows.isOwnStore, hidden.contains(.notes) != hidden.contains(.name) {
            let (field, secrets) =
                hidden.contains(.notes)
                ? (Field.name, rows.storedNotes) : (.notes, rows.storedNames)
            let shown = ledger.coded(field)
            let erased = CodedColumn(
                (0..<Row(ledger.count)).lazy.map { shown[$0] == secrets[$0] ? nil : shown[$0] })
            ledger = ledger.replacing([field: .coded(erased, .text)])
        }
        return (kept.map(ledger.keeping) ?? ledger).hiding(hidden)
    }

    /// Nil for all.
    private func publishedRows(of ledger: Ledger) throws -> [Row]? {
        guard let predicate = settings.publishing.predicate else { return nil }
        var scope = scope(over: ledger)
        scope.warnsOfUnknownLabels = true
        let kept = try Filter(predicate, in: scope).select(from: ledger.rows(of: nil))
        warnIfExtendedFilesLeaveOut(kept, of: ledger, at: predicate.span)
        guard kept.count == ledger.count else { return kept }
        log.warn(
            "this predicate excludes nothing, so every row is published", at: predicate.span,
            hint: "check its spelling and letter case")
        return nil
    }

    /// It is easy to think that a second predicate narrows the first, but it replaces it.
    private func warnIfExtendedFilesLeaveOut(_ rows: [Row], of ledger: Ledger, at span: SourceSpan)
    {
        var scope = scope(over: ledger)
        scope.log = DiagnosticLog()
        for replaced in settings.publishing.replacedPredicates {
            guard let kept = try? Filter(replaced, in: scope).select(from: rows),
                kept.count < rows.count
            else {
                continue
            }
            log.warn(
                "this publishes \((rows.count - kept.count).counted("row")) that \(replaced.span.file.name) leaves out",
                at: span,
                hint: "it replaces that file's predicate: repeat that here if it should hold")
        }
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
        let pairs: [Set<Field>] =
            [[.currency, .originalAmount]] + (rows.notes.nameIsNotes ? [[.name, .notes]] : [])
        return pairs.filter { !$0.isDisjoint(with: hidden) }.reduce(hidden) { $0.union($1) }
    }
}
