import Ledger
import Support

/// The distinct values of one field. It keeps its answers, as thousands of pages may ask the same.
struct LabelSet: Sendable {
    private let strings: StringTable
    /// Whether a label is a path of levels, as a category is.
    private let hasLevels: Bool
    private let foldedStrings = Memo<Folding, StringTable>()
    private let nearestLabels = Memo<String, String?>()

    init(_ strings: StringTable, hasLevels: Bool) {
        self.strings = strings
        self.hasLevels = hasLevels
    }

    /// Counts the blank label too.
    var count: Int { strings.count }

    /// Every label, and every level above one.
    var all: [String] {
        guard hasLevels else { return strings.texts }
        let paths = strings.texts.flatMap { CategoryPath.lineage($0) }
        return Set(paths).sorted()
    }

    func contains(_ name: String, ignoring folding: Folding) -> Bool {
        let labels = labels(ignoring: folding)
        let wanted = Array(folding.apply(to: name).utf8)
        return labels.textCodes.contains { labels.string($0, equals: wanted) }
    }

    func hasLevels(below name: String, ignoring folding: Folding) -> Bool {
        guard hasLevels else { return false }
        let labels = labels(ignoring: folding)
        let branch = Array(folding.apply(to: name).utf8) + ":".utf8
        return labels.textCodes.contains { labels.string($0, beginsWith: branch) }
    }

    /// The label that was probably meant: one whose last level is `name`, or else one spelt alike.
    func nearest(to name: String) -> String? {
        nearestLabels.value(for: name) {
            let known = all
            let endingInName = known.first { label in
                CategoryPath.levels(label).last?.lowercased() == name.lowercased()
            }
            return endingInName ?? Spelling.nearest(to: name, among: known)
        }
    }

    private func labels(ignoring folding: Folding) -> StringTable {
        guard !folding.isEmpty else { return strings }
        return foldedStrings.value(for: folding) { folding.apply(to: strings) }
    }
}
