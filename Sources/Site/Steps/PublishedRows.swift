import Ledger
import Publishing
import Query
import Readers
import Reports
import Support

/// All that passes from the books to the pages: the rows and fields that the owner chose to
/// publish, and the budgets and accounts that go with those.
struct PublishedRows: Sendable {
    let context: ReportContext
    /// The names of the categories and accounts before redaction, without their rows. They keep the
    /// terminal from calling a withheld one a slip, and reach no page.
    let knownLabels: KnownLabels
    /// Whether the notes are a copy of the names, as in a source that has notes alone.
    let notesRepeatNames: Bool
    /// False if one was faulty. That has been logged, and the pages can still be checked.
    let areBudgetsSound: Bool

    var ledger: Ledger { context.ledger }

    init(redacting rows: SiteRows, for site: Site) throws {
        let publishing = site.settings.publishing
        let everyRow = site.scope(over: rows.ledger)
        let ledger = try Redactor(publishing, scope: everyRow)
            .publishedLedger(
                overlap: rows.overlapOfNamesAndNotes,
                borrowings: rows.borrowings(under: publishing),
                computed: OwnFields(of: site).computed
            )

        let budgets = site.log.attempt {
            let published = site.scope(over: ledger)
            return try CheckedBudget.all(from: site.settings.budgets, in: everyRow).compactMap {
                try $0.applied(to: published, withholdsRows: publishing.predicate != nil)
            }
        }
        var context = site.reportContext(over: ledger)
        context.budgets = (budgets ?? []).map { $0.begun(in: context) }
        let accounts = PublishedAccounts(of: rows, beside: ledger, for: site)
        context.accounts = accounts.accounts
        context.lapses = accounts.lapses

        self.context = context
        knownLabels = KnownLabels(of: rows.ledger)
        notesRepeatNames = rows.readings.allSatisfy(\.notes.nameIsNotes)
        areBudgetsSound = budgets != nil
    }
}
