import Ledger
import Readers

/// Finds the rows of one import into a store of format 1, though they were read differently then.
///
/// That format kept no cells, only a key of the reading. So the keys of other readings of the new
/// row's cells are tried. Another day or amount counts only if most of that import's rows turn up,
/// since 03/04 is also a real day of the next month's file.
struct Format1Matching {
    private typealias Known = (row: BankRow, download: Download)

    /// A row with more readings than this has only those of its own day and amount tried.
    private static let mostReadings = 20_000
    /// Such a row keeps the texts that are likeliest to have been its name and notes.
    private static let mostTexts = 24

    private let new: Download
    private let known: [Known]
    private let hasSameName: Bool
    private let cells: (Int) -> String

    /// `cells` gives a row's cells by its position.
    static func match(
        _ matches: inout Matches, among downloads: [Download], cells: @escaping (Int) -> String
    ) {
        for (_, parts) in Dictionary(grouping: downloads, by: \.importNumber).sorted(by: {
            $0.key < $1.key
        }) {
            let matching = Format1Matching(
                new: matches.download,
                known: parts.flatMap { part in part.rows.map { ($0, part) } },
                hasSameName: parts[0].file.split(separator: ", ").contains(
                    matches.download.file[...]), cells: cells)
            matching.match(&matches, covered: { row in parts.contains { $0.covers(row) } })
        }
    }

    private func match(_ matches: inout Matches, covered: (BankRow) -> Bool) {
        guard known.contains(where: { matches.isFree($0.row) }) else { return }
        // A misread file may have had any days, but it had about as many rows.
        let isAlike = hasSameName || abs(known.count - new.rows.count) * 10 <= known.count
        var trial = matches
        pair(
            &trial, at: matches.open.filter { isAlike || covered(new.rows[$0]) },
            mayChangeFigures: true)
        // The formats with fixed fields put a row's texts together, so no cell holds them.
        let parts = Dictionary(known.map { ($0.download.id, $0.download) }) { first, _ in first }
            .values.sorted { $0.id < $1.id }
        ExactMatching.pair(
            &trial, among: hasSameName ? parts : [], as: .sameCells, isCandidate: { _ in true }
        ) { [Int($0.day.number), $0.amount] }

        let foundCount = known.count { trial.takenIDs.contains($0.row.id) }
        if foundCount * 2 > known.count, foundCount > 1 || hasSameName && new.rows.count == 1 {
            matches = trial
        } else if trial.openCount < matches.openCount {
            pair(
                &matches, at: matches.open.filter { trial.found[$0] != nil },
                mayChangeFigures: false)
        }
    }

    private func pair(_ matches: inout Matches, at positions: [Int], mayChangeFigures: Bool) {
        var free = Dictionary(
            grouping: known.filter { matches.isFree($0.row) }.reversed(), by: \.row.key)
        for position in positions where !free.isEmpty {
            let keys = Self.keys(
                of: new.rows[position], in: new.currency, values: CellValues(of: cells(position)),
                mayChangeFigures: mayChangeFigures)
            guard let found = keys.compactMap({ free[$0]?.last }).min(by: { $0.row.id < $1.row.id })
            else { continue }
            free[found.row.key]?.removeLast()
            if free[found.row.key]?.isEmpty == true { free[found.row.key] = nil }
            matches.pair(position, with: found.row, of: found.download, as: .sameCells)
        }
    }

    private static func keys(
        of row: BankRow, in currency: Currency, values: CellValues, mayChangeFigures: Bool
    )
        -> [StatementKey]
    {
        let amount = DecimalNumber(units: row.amount, scale: currency.decimals)
        let longest = values.texts.sorted { ($0.utf8.count, $0) > ($1.utf8.count, $1) }.prefix(
            mostTexts)
        let texts = Set(longest + [row.name ?? "", row.notes ?? "", ""])
        var days = values.days.union([row.day])
        var amounts = values.amounts.union([amount, amount.negated])
        if !mayChangeFigures
            || days.count * amounts.count * texts.count * texts.count > mostReadings
        {
            days = [row.day]
            amounts = mayChangeFigures ? [amount, amount.negated] : [amount]
        }
        var keys: [StatementKey] = []
        for day in days {
            for amount in amounts {
                for name in texts {
                    keys += texts.map {
                        StatementKey(day: day, amount: amount, name: name, notes: $0)
                    }
                }
            }
        }
        return keys
    }
}
