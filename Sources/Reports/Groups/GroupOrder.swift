import Ledger
import Query
import Support

/// One key of the order of a table's groups.
package struct GroupOrder: Sendable {
    package enum Key: Hashable, Sendable {
        case measure(Measure)
        /// The total of `amount` or of a money field, whichever the groups are tallied by.
        case sum(Field)
        case change
        /// The size of the change, up or down.
        case absoluteChange
        /// Time in order, and other values as text.
        case label
    }

    private struct NamedKey {
        let name: String
        let key: Key
    }

    static let largestFirst = GroupOrder(.measure(.total), isAscending: false)
    static let byLabel = GroupOrder(.label, isAscending: true)

    package let key: Key
    package let isAscending: Bool

    package init(_ key: Key, isAscending: Bool) {
        self.key = key
        self.isAscending = isAscending
    }

    /// `grouping` is the word that the groups were asked for by, which also names their labels.
    /// Throws if groups have nothing of the written name to be sorted by.
    package init(_ written: WrittenSortKey, by grouping: String, in ledger: Ledger) throws {
        let sums = ledger.moneyFields.map { NamedKey(name: $0.name, key: .sum($0)) }
        let known = Self.namedKeys(labelledBy: grouping) + sums
        let name = written.name.text
        guard let match = known.first(where: { $0.name.lowercased() == name.lowercased() }) else {
            throw Diagnostic.unknown(
                "order for groups called", name, among: known.map(\.name), at: written.name.span)
        }
        self.init(match.key, isAscending: written.isAscending)
    }

    /// Of two with the same name, the earlier counts.
    private static func namedKeys(labelledBy grouping: String) -> [NamedKey] {
        let measures = Measure.allCases.map { NamedKey(name: $0.rawValue, key: .measure($0)) }
        return [NamedKey(name: "total", key: .sum(.amount))]
            + measures.filter { $0.name != "total" } + [
                NamedKey(name: "change", key: .change),
                NamedKey(name: "absoluteChange", key: .absoluteChange),
                NamedKey(name: "amount", key: .sum(.amount)),
                NamedKey(name: grouping, key: .label),
                NamedKey(name: "name", key: .label),
                NamedKey(name: "date", key: .label),
            ]
    }
}
