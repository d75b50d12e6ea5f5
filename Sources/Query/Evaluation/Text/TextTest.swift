import Ledger

/// Any of several patterns against one text column, compared as bytes.
struct TextTest: Sendable {
    let field: Field
    let column: CodedColumn
    let folding: Folding
    var patterns: TextPatterns

    /// Whether one pass can look for the patterns of both.
    func readsSameText(as other: TextTest) -> Bool {
        field == other.field && folding == other.folding
    }

    func select(from rows: [Row]) -> [Row] {
        let strings = column.strings(folded: folding)
        return column.select(from: rows) { row in patterns.match(column.codes[row], in: strings) }
    }
}
