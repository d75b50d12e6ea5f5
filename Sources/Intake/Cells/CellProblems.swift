import Diagnostics

/// Cells that could not be read. The caller knows how to point at their rows.
package struct UnreadableCells: Error {
    package let column: String
    /// What the cells should have been, such as "a date".
    package let expected: String
    package let cells: [(row: Int, value: String)]

    /// Throws if there are any `rows`, keeping as many as one run reports.
    package static func check(_ rows: [Int], of column: RawColumn, expected: String) throws {
        guard !rows.isEmpty else { return }
        let cells = rows.prefix(21).map { (row: $0, value: column.text(at: $0) ?? "") }
        throw UnreadableCells(column: column.name, expected: expected, cells: cells)
    }
}

/// The data can be read in more than one way, and only the user knows which is right.
package struct Ambiguity: Error {
    package struct Reading: Sendable {
        /// The value of the option that chooses this reading.
        package let value: String
        /// A few cells read this way.
        package let example: String

        package init(value: String, example: String) {
            (self.value, self.example) = (value, example)
        }
    }

    package let problem: String
    /// The setting under `source`, or the flag of `import`, that settles it.
    package let option: String
    package let readings: [Reading]

    package init(problem: String, option: String, readings: [Reading]) {
        (self.problem, self.option, self.readings) = (problem, option, readings)
    }
}
