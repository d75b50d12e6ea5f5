import Ledger
import Pages
import Reports
import Support

/// A site whose pages are planned and ready to render.
struct PreparedSite: Sendable {
    let rows: SiteRows
    let context: ReportContext
    let plan: SitePlan
    let theme: Theme
    let formats: Formats

    var ledger: Ledger { context.ledger }

    /// The names of the Markdown files that are as they were, under the same theme. A page that starts from another's
    /// rows may have changed with that one.
    func unchangedPages(since earlier: Self) -> Set<String> {
        guard theme.sources == earlier.theme.sources else { return [] }
        let before = Dictionary(earlier.plan.pages.map { ($0.definition.name, $0.definition.file) })
        { $1 }
        let same = plan.pages.filter { $0.position == nil }.map(\.definition).filter { definition in
            definition.within == nil && definition.file.bytes == before[definition.name]?.bytes
        }
        return Set(same.map(\.name))
    }
}
