import Ledger
import Reports

/// Gives each category one colour for the whole site. Colours are numbered, and `1-tokens.css`
/// paints them.
struct Palette: Sendable {
    private static let colorCount = 20

    private static let tintCount = 6

    /// As CSS classes.
    private var colorOfCategory: [String: String] = [:]

    /// The largest top-level categories get the most distinct colours, and the levels below one get
    /// tints of that.
    init(_ ledger: Ledger) {
        var topCount = 0
        var tintsUsed: [String: Int] = [:]
        for path in CategoryRanking.paths(in: ledger) {
            guard let top = CategoryPath.levels(path).first, top != path,
                let own = colorOfCategory[top]
            else {
                colorOfCategory[path] = "color-\(topCount % Self.colorCount)"
                topCount += 1
                continue
            }
            colorOfCategory[path] = "\(own) tint-\(tintsUsed[top, default: 0] % Self.tintCount + 1)"
            tintsUsed[top, default: 0] += 1
        }
    }

    /// Nil stands for no category.
    func color(ofCategory path: String?) -> String {
        path.flatMap { colorOfCategory[$0] } ?? "color-none"
    }

    /// The CSS class for a group that is a chart's `index`th series.
    func color(of key: GroupKey, by grouping: Grouping, index: Int) -> String {
        if key == .other { return "color-other" }
        if key == .missing { return "color-none" }
        if grouping == .field(.category), let path = key.path, let own = colorOfCategory[path] {
            return own
        }
        return "color-\(index % Self.colorCount)"
    }
}
