/// What reading a source found and did, for the user to check.
package struct ReadingNotes: Sendable {
    /// Rows that were left out for one reason.
    package struct Omission: Sendable {
        package let count: Int
        /// Follows the count, as in "3 deleted".
        package let reason: String
    }

    /// The kind of database and the part of it that was read.
    package var source = ""
    /// Which column gave which field.
    package var columns: [String] = []
    package var leftOut: [Omission] = []
    package var remarks: [String] = []
    /// Whether `name` is a copy of `notes`, so that hiding one must hide both.
    package var nameIsNotes = false

    package init() {}

    /// Does nothing for no rows.
    package mutating func leaveOut(_ count: Int, _ reason: String) {
        if count > 0 { leftOut.append(Omission(count: count, reason: reason)) }
    }
}
