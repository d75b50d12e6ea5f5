import Support

/// Cells of one column that could not be read. The caller knows how to point at their rows.
struct UnreadableCells: Error {
    struct Fault: Equatable {
        let row: Int
        let value: String
    }

    let column: String
    /// What the cells should have been, such as "a date".
    let expected: String
    let cells: [Fault]

    /// Throws if there are any `rows`. It keeps one more than a run shows, so that the run says
    /// that there are more.
    static func check(_ rows: [Int], of column: RawColumn, expected: String) throws {
        guard !rows.isEmpty else { return }
        let faults = rows.prefix(Limits.messages + 1).map { row in
            Fault(row: row, value: column.text(at: row) ?? "")
        }
        throw UnreadableCells(column: column.name, expected: expected, cells: faults)
    }
}
