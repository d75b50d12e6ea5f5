import Bookkeeping
import Ledger
import Pages
import Publishing
import Query
import Readers
import Reports
import Support

extension Site {
    /// Reads everything and plans the pages. Logs every fault before it throws.
    func prepare(keys: SiteKeys?, after earlier: PreparedSite?) throws -> PreparedSite {
        // While one core reads the database, another reads the rest and learns the locale for the likeliest currency.
        let (read, (pages, theme, formats)) = inParallel(
            // Faults in the pages must not stop the rows from being read, or their field names would go unchecked.
            { earlier.map { ($0.rows, []) } ?? readRowsApart() },
            {
                let formats =
                    earlier?.formats
                    ?? Formats(locale: settings.locale, currency: settings.currency ?? .usd)
                let pages = log.attempt(readPages)
                return (pages, log.attempt { try readTheme(for: pages ?? []) }, formats)
            })
        read.diagnostics.forEach(log.report)
        guard let rows = read.rows, let pages else { throw ReportedFailure() }
        return try stages.run("planning") {
            let context = try earlier?.context ?? publishedContext(of: rows)
            let ledger = context.ledger
            let namer = PageNamer(
                disguise: keys.map { keys in { @Sendable in try keys.opaqueName(for: $0) } })
            var scope = scope(over: ledger)
            scope.unpublished = rows.ledger
            let plan = try SitePlan(
                pages.filter { includesDrafts || !$0.isDraft }, settings: settings, scope: scope,
                context: context,
                namer: namer)
            guard let theme else { throw ReportedFailure() }
            return PreparedSite(
                rows: rows, context: context, plan: plan, theme: theme,
                formats: formats.currency == ledger.currency
                    ? formats : Formats(locale: settings.locale, currency: ledger.currency))
        }
    }

    private func publishedContext(of rows: SiteRows) throws -> ReportContext {
        rows.warnOfTransfers(to: log)
        RefundAdvice.report(on: rows.ledger, to: log)
        let ledger = try publishedLedger(of: rows)
        var context = reportContext(over: ledger)
        let planner = BudgetPlanner(
            settings: settings, whole: scope(over: rows.ledger), published: scope(over: ledger))
        context.budgets = planner.budgets()
        return context
    }

    func renderer(for site: PreparedSite, delivery: Delivery) throws -> SiteRenderer {
        try SiteRenderer(
            plan: site.plan, theme: site.theme, formats: site.formats, ledger: site.ledger,
            notesRepeatNames: site.rows.notes.nameIsNotes,
            settings: settings, delivery: delivery)
    }

}
