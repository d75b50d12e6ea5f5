import Ledger
import Query
import Support

/// Takes out of a ledger what `publish` withholds. The result keeps no trace of it, not even in its
/// tables of text, so no code that is given the result can leak it.
package struct Redactor {
    /// How a source's names and notes can give each other away.
    package enum Overlap {
        case none
        /// The source has notes alone, which stand in for the names.
        case nameIsNotes
        /// In the own store, a row that was imported without a name has its notes in both. These
        /// are the two as stored, before any rule.
        case inSomeRows(names: CodedColumn, notes: CodedColumn)
    }

    /// Every report rests on these.
    private static let essentialFields: [Field] = [.date, .amount, .kind]

    private let settings: PublishSettings
    /// Over every row.
    private let scope: Scope

    private var ledger: Ledger { scope.ledger }

    package init(_ settings: PublishSettings, scope: Scope) {
        self.settings = settings
        self.scope = scope
    }

    /// Throws if the settings name a field that is unknown or cannot be hidden.
    package func publishedLedger(
        overlap: Overlap, borrowings: Borrowings?, computed: [ComputedField] = []
    ) throws
        -> Ledger
    {
        let hidden = try hiddenFields(overlap: overlap)
        let keptRows = try publishedRows()
        var published = erasingCopies(of: hidden, overlap: overlap)
        if let borrowings {
            published = borrowings.withdrawn(
                from: published, published: keptRows ?? ledger.rows(of: nil), hidden: hidden)
        }
        if let keptRows {
            published = published.keeping(keptRows, sharingNoFileWithOthers: scope.log)
        }
        if hidden.contains(.database) { published = published.withoutDatabasesInIDs }
        if !computed.isEmpty, borrowings != nil {
            // They were worked out from texts that have just been withdrawn.
            var silent = scope.over(published)
            silent.log = DiagnosticLog()
            published = try computed.computed(in: silent)
        }
        return published.hiding(hidden)
    }

    private func hiddenFields(overlap: Overlap) throws -> Set<Field> {
        var hidden: Set<Field> = []
        for name in settings.hidden {
            let field = try ledger.field(named: name.text, at: name.span)
            guard !Self.essentialFields.contains(field) else {
                throw Diagnostic(
                    "every report rests on \(field.name), so it cannot be hidden", at: name.span,
                    hint: "leave rows out with 'predicate'")
            }
            hidden.insert(field)
        }
        // Each of a group gives the others away.
        var naming: Set<Field> = [.name, ledger.payeeField]
        if case .nameIsNotes = overlap { naming.insert(.notes) }
        let groups: [Set<Field>] = [[.currency, .originalAmount], naming]
        for group in groups where !group.isDisjoint(with: hidden) { hidden.formUnion(group) }
        return withFields(computedFrom: hidden)
    }

    private func withFields(computedFrom hidden: Set<Field>) -> Set<Field> {
        let dependent = ledger.styles.filter { _, style in
            style.inputs?.isDisjoint(with: hidden) == false
        }
        let all = hidden.union(dependent.keys)
        return all == hidden ? all : withFields(computedFrom: all)
    }

    /// Where just one of name and notes is hidden, the other is blanked in the rows that repeat it.
    private func erasingCopies(of hidden: Set<Field>, overlap: Overlap) -> Ledger {
        guard case .inSomeRows(let names, let notes) = overlap,
            hidden.contains(.name) != hidden.contains(.notes)
        else { return ledger }
        let shownField: Field = hidden.contains(.notes) ? .name : .notes
        let secrets = hidden.contains(.notes) ? notes : names
        let shown = ledger.coded(shownField)
        let texts = (0..<Row(ledger.count)).lazy.map { row in
            shown[row] == secrets[row] ? nil : shown[row]
        }
        return ledger.replacing([shownField: .coded(CodedColumn(texts), .text)])
    }

    /// Nil if that is all of them.
    private func publishedRows() throws -> [Row]? {
        guard let predicate = settings.predicate else { return nil }
        var scope = scope
        scope.warnsOfUnknownLabels = true
        let kept = try Filter(predicate, in: scope).select(from: ledger.rows(of: nil))
        warnIfExtendedFilesLeaveOut(kept, at: predicate.span)
        guard kept.count == ledger.count else { return kept }
        scope.log.warn(
            "this predicate excludes nothing, so every row is published", at: predicate.span,
            hint: "check its spelling and letter case")
        return nil
    }

    /// It is easy to think that a second predicate narrows the first, but it replaces it.
    private func warnIfExtendedFilesLeaveOut(_ rows: [Row], at span: SourceSpan) {
        var silent = scope
        silent.log = DiagnosticLog()
        for replaced in settings.replacedPredicates {
            guard let kept = try? Filter(replaced, in: silent).select(from: rows),
                kept.count < rows.count
            else { continue }
            let extra = (rows.count - kept.count).counted("row")
            scope.log.warn(
                "this publishes \(extra) that \(replaced.span.file.name) leaves out", at: span,
                hint: "it replaces that file's predicate: repeat that here if it should hold")
        }
    }
}
