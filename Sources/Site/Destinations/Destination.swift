import Pages
import Publishing

/// Where a build goes: a folder on disk, the preview's memory, or one exported file.
package protocol Destination {
    /// Names the pages that `each` generates.
    var namer: PageNamer { get }

    /// Throws if the site cannot be laid out there.
    func packaging(of planned: PlannedSite, for site: Site) throws -> any Packaging
}
