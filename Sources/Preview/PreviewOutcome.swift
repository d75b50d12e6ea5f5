/// What one build gave the preview to show.
package enum PreviewOutcome: Sendable {
    /// The bytes of each file, by its path in the site.
    case site([String: [UInt8]])
    /// The errors, as a terminal shows them.
    case failure(String)
}
