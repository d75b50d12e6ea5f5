import Foundation
import Ledger
import Support

/// Puts rows of one ledger in order. Nil sorts last in both directions, and ties go to the newer
/// row.
///
/// Every key first becomes one integer for each row, its rank, so the sort itself compares no text.
package struct RowSorter: Sendable {
    private struct RankedField: Hashable {
        let field: Field
        let collation: Collation
    }

    /// A column with fewer distinct values than this is ranked whole, once for all pages. In a
    /// larger one, only the values of the rows at hand are.
    private static let mostValuesRankedWhole = 20_000
    /// Comes after the rank of every value, in either direction.
    private static var rankOfNil: Int { Int.max }

    private let ledger: Ledger
    private let locale: Locale
    private let wholeColumnRanks = Memo<RankedField, [Int]>()

    package init(ledger: Ledger, locale: Locale) {
        self.ledger = ledger
        self.locale = locale
    }

    /// The first `limit` of `rows`, which are in ledger order, without sorting the rest.
    package func sorted(_ rows: [Row], by keys: [SortKey], limit: Int? = nil) -> [Row] {
        let count = min(limit ?? rows.count, rows.count)
        guard count > 0 else { return [] }
        guard let firstKey = keys.first, let lastKey = keys.last else {
            return newest(count, of: rows)
        }
        if keys.count == 1, firstKey.field == .date {
            return firstKey.isAscending ? oldest(count, of: rows) : newest(count, of: rows)
        }
        let ranking = Ranking(
            firstRanks: ranks(of: rows, by: firstKey),
            laterRanks: keys.dropFirst().map { ranks(of: rows, by: $0) },
            // Within a day, a last key of oldest first keeps the source's order.
            tiesGoToEarlier: lastKey.field == .date && lastKey.isAscending)
        return ranking.firstPositions(count).map { rows[$0] }
    }

    /// Whether one value comes before another of its type.
    package func precedes(
        _ left: Value, _ right: Value, by collation: Collation = .localizedStandardCompare
    ) -> Bool {
        guard case .text(let leftText) = left, case .text(let rightText) = right else {
            return left.precedes(right)
        }
        switch collation {
        case .compare:
            return left.precedes(right)
        case .caseInsensitiveCompare:
            let leftFolded = Folding.letterCase.apply(to: leftText)
            let rightFolded = Folding.letterCase.apply(to: rightText)
            return Value.text(leftFolded).precedes(.text(rightFolded))
        case .localizedStandardCompare:
            let options: String.CompareOptions = [.caseInsensitive, .numeric, .widthInsensitive]
            let order = leftText.compare(rightText, options: options, range: nil, locale: locale)
            return order == .orderedAscending
        }
    }

    // MARK: By date, which is the ledger's own order

    private func newest(_ count: Int, of rows: [Row]) -> [Row] {
        rows.suffix(count).reversed()
    }

    private func oldest(_ count: Int, of rows: [Row]) -> [Row] {
        let firstDated = rows.partitionPoint { ledger.days[$0] != .undated }
        let ordered = rows[firstDated...] + rows[..<firstDated].reversed()
        return Array(ordered.prefix(count))
    }

    // MARK: Ranks

    /// An integer for each row, which is smaller for a row that comes earlier.
    private func ranks(of rows: [Row], by key: SortKey) -> [Int] {
        // Flipping the bits reverses the order and, unlike negation, cannot overflow.
        func directed(_ rank: Int) -> Int { key.isAscending ? rank : ~rank }

        func ranks(of codes: [Code], from ranksByCode: [Int]) -> [Int] {
            codes.map { code in code == 0 ? Self.rankOfNil : directed(ranksByCode[code]) }
        }

        switch ledger[key.field] {
        case .days(let days):
            return rows.map { row in
                days[row] == .undated ? Self.rankOfNil : directed(Int(days[row].number))
            }
        case .scaled(let units, _):
            return rows.map { directed(units[$0]) }
        case .coded(let column, let type) where column.strings.count < Self.mostValuesRankedWhole:
            let ranked = RankedField(field: key.field, collation: key.collation)
            let shared = wholeColumnRanks.value(for: ranked) {
                codeRanks(in: column.strings, type: type, by: key.collation)
            }
            return ranks(of: rows.map { column.codes[$0] }, from: shared)
        case .coded(let column, let type):
            let atHand = column.keeping(rows)
            let own = codeRanks(in: atHand.strings, type: type, by: key.collation)
            return ranks(of: atHand.codes, from: own)
        }
    }

    /// Each code's place in order. Values that compare equal share one.
    private func codeRanks(in strings: StringTable, type: FieldType, by collation: Collation)
        -> [Int]
    {
        let values = strings.map { Value(stored: $0, as: type == .list ? .text : type) }
        func isBefore(_ left: Code, _ right: Code) -> Bool {
            precedes(values[left], values[right], by: collation)
        }
        let ordered = strings.textCodes.sorted(by: isBefore)
        var ranks = [Int](repeating: 0, count: values.count)
        for (earlier, later) in zip(ordered, ordered.dropFirst()) {
            ranks[later] = isBefore(earlier, later) ? ranks[earlier] + 1 : ranks[earlier]
        }
        return ranks
    }
}
