import Ledger
import Reports

/// Gives each category one colour for the whole site. Colours are numbered, and `1-tokens.css`
/// paints them.
struct Palette: Sendable {
    private static let colorCount = 20

    private var colorOfCategory: [String: Int] = [:]

    /// The largest top-level categories get the most distinct colours, and the levels below one
    /// category get consecutive ones, since those are the sets that charts show side by side.
    init(_ ledger: Ledger) {
        for (rank, path) in CategoryRanking.paths(in: ledger).enumerated() {
            colorOfCategory[path] = rank % Self.colorCount
        }
    }

    /// The CSS class for a group that is a chart's `index`th series.
    func color(of key: GroupKey, by grouping: Grouping, index: Int) -> String {
        if key == .other { return "color-other" }
        if key == .missing { return "color-none" }
        if grouping == .field(.category), let path = key.path, let own = colorOfCategory[path] {
            return "color-\(own)"
        }
        return "color-\(index % Self.colorCount)"
    }
}
