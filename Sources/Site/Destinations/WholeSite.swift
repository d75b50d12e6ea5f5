import Pages
import Publishing
import Support

/// Every file of the site goes to `sink`, encrypted if there are `keys`.
package struct WholeSite: Destination {
    private let sink: any SiteSink
    private let keys: SiteKeys?

    package init(into sink: any SiteSink, keys: SiteKeys?) {
        self.sink = sink
        self.keys = keys
    }

    package var namer: PageNamer {
        guard let keys else { return PageNamer(disguise: nil) }
        return PageNamer { name in try keys.opaqueName(for: name) }
    }

    package func packaging(of planned: PlannedSite, for site: Site) throws -> any Packaging {
        if !planned.plan.pages.contains(where: { $0.path == "index.html" }) {
            let content = site.name(of: site.settings.content)
            site.log.warn("the site has no front page", hint: "add index.md to \(content)")
        }
        return try FolderPackaging(
            planned.plan, theme: planned.theme, staticFiles: site.staticFiles, keys: keys,
            sink: sink, sourceGuard: site.sourceGuard, log: site.log)
    }
}
