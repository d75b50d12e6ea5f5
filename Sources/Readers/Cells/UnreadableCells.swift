import Support

/// Cells that could not be read. The caller knows how to point at their rows.
package struct UnreadableCells: Error {
    package let column: String
    /// What the cells should have been, such as "a date".
    package let expected: String
    package let cells: [(row: Int, value: String)]

    /// Throws if there are any `rows`, keeping one more than a run shows, so that it says that there are more.
    package static func check(_ rows: [Int], of column: RawColumn, expected: String) throws {
        guard !rows.isEmpty else { return }
        let cells = rows.prefix(Limits.messages + 1).map {
            (row: $0, value: column.text(at: $0) ?? "")
        }
        throw UnreadableCells(column: column.name, expected: expected, cells: cells)
    }
}
