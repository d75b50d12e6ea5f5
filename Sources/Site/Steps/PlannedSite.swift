import Ledger
import Pages
import Publishing
import Query
import Reports
import Support

/// A site whose pages are decided and checked, with all that it takes to render them.
package struct PlannedSite: Sendable {
    let plan: SitePlan
    let theme: Theme
    let formats: Formats
    private let ledger: Ledger
    private let options: SiteRenderer.Options

    /// Logs every fault before it throws.
    init(
        _ sources: SiteSources, over published: PublishedRows, namer: PageNamer, for site: Site
    ) throws {
        guard let words = sources.words else { throw ReportedFailure() }
        let settings = site.settings
        var scope = site.scope(over: published.ledger)
        scope.knownLabels = published.knownLabels
        let planner = SitePlanner(
            sources.pages.filter { site.includesDrafts || !$0.isDraft }, scope: scope,
            context: published.context, namer: namer, words: words)
        guard sources.arePagesSound, published.areBudgetsSound, let theme = sources.theme else {
            // The build has failed already, but one run should show as many faults as it can.
            planner.checkEachFileAlone()
            throw ReportedFailure()
        }
        let folders = LinkFolders(
            content: settings.content, staticFiles: settings.staticFiles,
            databases: settings.databases.map(\.path), workingFolder: site.workingFolder,
            hasOtherPages: site.onlyPage != nil)

        plan = try planner.plan(linkingInto: folders) {
            site.onlyPage?.paths.contains($0.path) ?? true
        }
        self.theme = theme
        ledger = published.ledger
        formats =
            sources.formats.currency == ledger.currency
            ? sources.formats : settings.formats(in: ledger.currency)
        var options = SiteRenderer.Options(
            title: settings.title, highlightAbove: settings.highlightAbove,
            notesRepeatNames: published.notesRepeatNames)
        options.logoPath = site.staticFiles.logoPath
        self.options = options
    }

    func renderer(for delivery: Delivery) throws -> SiteRenderer {
        try SiteRenderer(
            plan: plan, ledger: ledger, theme: theme, formats: formats, options: options,
            delivery: delivery)
    }

    func exposureCounter() -> ExposureCounter { ExposureCounter(ledger: ledger) }
}
