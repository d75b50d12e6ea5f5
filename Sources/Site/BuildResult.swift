/// What a build read and what it made.
package struct BuildResult: Sendable {
    package let rows: SiteRows
    package let pageCount: Int
    /// Counts only the pages that this build rendered.
    package let exposure: Exposure
    /// What a later build of the same rows can start from.
    let prepared: PreparedSite
    let surroundings: [String]
}
