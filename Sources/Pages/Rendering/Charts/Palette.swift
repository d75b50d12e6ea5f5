import Ledger
import Reports

/// Gives each category one colour for the whole site. Colours are numbered, and `tokens.css` paints them.
struct Palette: Sendable {
    private static let count = 20
    private var slots: [String: Int] = [:]

    /// The largest top-level categories get the most distinct colours, and the levels below one category get
    /// consecutive ones, since those are the sets that charts show side by side.
    init(_ ledger: Ledger) {
        let column = ledger.coded(.category)
        var sizes = [Int](repeating: 0, count: column.strings.count)
        for row in ledger.rows(of: .expense) {
            sizes[column.codes[row]] += abs(ledger.amounts[row])
        }
        var families: [String?: [String: Int]] = [:]
        for code in sizes.indices.dropFirst() {
            let lineage = CategoryPath.lineage(column.strings[Int32(code)] ?? "")
            for (parent, path) in zip([nil] + lineage, lineage) {
                families[parent, default: [:]][path, default: 0] += sizes[code]
            }
        }
        var parents: ArraySlice<String?> = [nil]
        while let parent = parents.popFirst() {
            let children = (families[parent] ?? [:]).sorted {
                ($1.value, $0.key) < ($0.value, $1.key)
            }.map(\.key)
            for path in children { slots[path] = slots.count % Self.count }
            parents += children.map(Optional.some)
        }
    }

    /// The CSS class for a group that is a chart's `index`th series.
    func color(of key: GroupKey, by grouping: Grouping, index: Int) -> String {
        if key == .other || key == .missing { return key == .other ? "color-other" : "color-none" }
        let slot = grouping == .field(.category) ? key.path.flatMap { slots[$0] } : nil
        return "color-\(slot ?? index % Self.count)"
    }
}
