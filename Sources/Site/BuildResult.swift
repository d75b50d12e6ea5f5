import Pages
import Publishing

/// What a build read and what it made. A later build of the same rows can start from it.
package struct BuildResult: Sendable {
    package let rows: SiteRows
    let published: PublishedRows
    let formats: Formats
    let rendering: Rendering

    package var pageCount: Int { rendering.pageCount }

    /// Whether any page shows what an account holds.
    package let showsBalances: Bool

    /// Counts only the pages that this build rendered.
    package var exposure: Exposure { rendering.exposure }
}
