import Foundation
import Ledger
import Support

/// Puts rows of one ledger in order. Nil sorts last in both directions, and ties go to the newer row.
package struct RowSorter: Sendable {
    private struct RankedField: Hashable {
        let field: Field
        let collation: Collation
    }

    private struct Entry {
        let key: Int
        let position: Int
    }

    private let ledger: Ledger
    private let locale: Locale
    private let wholeColumnRanks = Memo<RankedField, [Int]>()

    package init(ledger: Ledger, locale: Locale) {
        self.ledger = ledger
        self.locale = locale
    }

    /// The first `limit` of `rows`, which are in ledger order, without sorting the rest.
    package func sorted(_ rows: [Row], by keys: [SortKey], limit: Int? = nil) -> [Row] {
        let limit = min(limit ?? .max, rows.count)
        if keys.count == 1, keys[0].field == .date {
            guard keys[0].isAscending else { return rows.suffix(limit).reversed() }
            let undated = rows.partitionPoint { ledger.days[$0] != .undated }
            return Array((rows[undated...] + rows[..<undated].reversed()).prefix(limit))
        }
        guard limit > 0 else { return [] }
        // Within a day, a last key of oldest first keeps the source's order.
        let olderFirst = keys.last?.field == .date && keys.last?.isAscending == true
        let values = keys.map { self.values(for: $0, rows: rows) }
        let laterKeys = Array(values.dropFirst())
        func precedes(_ left: Entry, _ right: Entry) -> Bool {
            if left.key != right.key { return left.key < right.key }
            for key in laterKeys where key[left.position] != key[right.position] {
                return key[left.position] < key[right.position]
            }
            return (left.position < right.position) == olderFirst && left.position != right.position
        }
        var best: [Entry] = []
        var cutoff: Entry?
        for position in rows.indices.reversed() {
            let entry = Entry(key: values[0][position], position: position)
            if let cutoff, !precedes(entry, cutoff) { continue }
            best.append(entry)
            if best.count >= 2 * limit + 64 {
                best = Array(best.sorted(by: precedes).prefix(limit))
                cutoff = best.last
            }
        }
        return best.sorted(by: precedes).prefix(limit).map { rows[$0.position] }
    }

    /// Whether one value comes before another of its type.
    package func precedes(
        _ left: Value, _ right: Value, by collation: Collation = .localizedStandardCompare
    ) -> Bool {
        guard case (.text(let first), .text(let second)) = (left, right), collation != .compare
        else {
            return left.precedes(right)
        }
        if collation == .caseInsensitiveCompare {
            return Value.text(Folding.letterCase.apply(to: first)).precedes(
                .text(Folding.letterCase.apply(to: second)))
        }
        let options: String.CompareOptions = [.caseInsensitive, .numeric, .widthInsensitive]
        return first.compare(second, options: options, range: nil, locale: locale)
            == .orderedAscending
    }

    /// An integer per row that is smaller for a row that comes earlier.
    private func values(for key: SortKey, rows: [Row]) -> [Int] {
        func directed(_ value: Int) -> Int { key.isAscending ? value : ~value }
        switch ledger[key.field] {
        case .days(let days):
            return rows.map { days[$0] == .undated ? .max : directed(Int(days[$0].number)) }
        case .scaled(let units, _): return rows.map { directed(units[$0]) }
        case .coded(let whole, let type):
            let isWorthSharing = whole.strings.count < 20_000
            let column = isWorthSharing ? whole : whole.keeping(rows)
            func rank() -> [Int] { self.ranks(of: column.strings, type: type, by: key.collation) }
            let ranks =
                isWorthSharing
                ? wholeColumnRanks.value(
                    for: RankedField(field: key.field, collation: key.collation), make: rank)
                : rank()
            let codes = isWorthSharing ? rows.map { whole.codes[$0] } : column.codes
            return codes.map { $0 == 0 ? .max : directed(ranks[$0]) }
        }
    }

    /// Each code's place in order. Values that compare equal share one.
    private func ranks(of strings: StringTable, type: FieldType, by collation: Collation) -> [Int] {
        let values = strings.map { Value(stored: $0, as: type == .list ? .text : type) }
        let order = values.indices.dropFirst().sorted {
            precedes(values[$0], values[$1], by: collation)
        }
        var ranks = [Int](repeating: 0, count: values.count)
        for (earlier, later) in zip(order, order.dropFirst()) {
            ranks[later] =
                ranks[earlier] + (precedes(values[earlier], values[later], by: collation) ? 1 : 0)
        }
        return ranks
    }
}
