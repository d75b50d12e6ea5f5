/// What reading a source found and did, for the user to check.
package struct ReadingNotes: Sendable {
    /// The kind of database and the part of it that was read.
    package var source = ""
    /// Which column gave which field.
    package var columns: [String] = []
    package var leftOut: [(count: Int, reason: String)] = []
    package var remarks: [String] = []
    /// Whether `name` is a copy of `notes`, so that hiding one must hide both.
    package var nameIsNotes = false

    package init() {}

    package mutating func leaveOut(_ count: Int, _ reason: String) {
        if count > 0 { leftOut.append((count, reason)) }
    }
}
