import Support

/// Columns lined up for a terminal.
struct TextTable {
    private static let widestCell = 48

    let headings: [String]
    let rightAligned: Set<String>
    let rows: [[String]]

    var lines: [String] {
        let cells = ([headings] + rows).map {
            $0.map { $0.printable.shortened(toWidth: Self.widestCell) }
        }
        let widths = headings.indices.map { column in
            cells.map { $0[column].displayWidth }.max() ?? 0
        }
        return cells.map { row in
            let padded = row.indices.map { column in
                let padding = String(
                    repeating: " ", count: widths[column] - row[column].displayWidth)
                return rightAligned.contains(headings[column])
                    ? padding + row[column] : row[column] + padding
            }
            return String(padded.joined(separator: "  ").reversed().drop { $0 == " " }.reversed())
        }
    }
}
