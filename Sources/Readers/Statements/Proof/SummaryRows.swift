/// Finds balances and totals that a file writes like transactions, at the top or the bottom of its
/// table, by their adding up.
///
/// Real rows can add up by chance, as 10, 10 and 20 do. So it takes one thing more: labelled
/// balances that the other rows then meet, rows that look unlike the others, or sums with too many
/// digits for chance.
struct SummaryRows {
    /// An opening and a closing balance, and a total each way.
    private static let mostAtAnEnd = 4

    private struct Finding {
        var kinds: [Int: StatedFigure.Kind] = [:]
        var meetsBalances = false
    }

    let rows: AccountRows
    /// A row's name, by its position in the table.
    let name: (Int) -> String?
    /// Whether a row has a name of the other party, and not only notes.
    let hasParty: (Int) -> Bool

    /// What each such row is, by its position in the table.
    var kinds: [Int: StatedFigure.Kind] {
        let entries = rows.entries
        let (moneyOut, moneyIn) = (rows.moneyOut, rows.moneyIn)
        let counts = 0...Self.mostAtAnEnd
        let ends = counts.flatMap { top in counts.map { (top: top, bottom: $0) } }.filter {
            $0.top + $0.bottom < entries.count
        }
        // Any row could pass for the opening balance, so one at the other end than the closing wins.
        for (top, bottom) in ends.sorted(by: {
            ($0.top + $0.bottom, min($0.top, $0.bottom)) > (
                $1.top + $1.bottom, min($1.top, $1.bottom)
            )
        }) {
            let edge = AccountRows(entries: Array(entries.prefix(top) + entries.suffix(bottom)))
            let body = entries.dropFirst(top).dropLast(bottom)
            guard
                let finding = explain(
                    edge.entries, out: moneyOut - edge.moneyOut, in: moneyIn - edge.moneyIn),
                isBeyondChance(finding, edge: edge.entries, body: body)
            else { continue }
            return finding.kinds
        }
        return [:]
    }

    /// Nil unless each of the rows is a total of the others, or a balance before or after them.
    private func explain(_ edge: [AccountRows.Entry], out moneyOut: Int, in moneyIn: Int)
        -> Finding?
    {
        let net = moneyIn - moneyOut
        var finding = Finding()
        var totals = [-moneyOut, moneyIn] + (moneyOut != 0 && moneyIn != 0 ? [net] : [])
        var rest: [AccountRows.Entry] = []
        for entry in edge {
            if let position = totals.firstIndex(of: entry.amount) {
                totals.remove(at: position)
                finding.kinds[entry.index] = .total
            } else {
                rest.append(entry)
            }
        }
        var opening = rows.only(.opening)?.amount
        var closing = rows.only(.closing)?.amount
        if rest.count == 2, rest[0].amount + net != rest[1].amount { rest.reverse() }
        for entry in rest {
            if opening == nil {
                opening = entry.amount
                finding.kinds[entry.index] = .opening
            } else if closing == nil {
                closing = entry.amount
                finding.kinds[entry.index] = .closing
            } else {
                return nil
            }
        }
        finding.meetsBalances = net != 0 && opening != nil && opening.map { $0 + net } == closing
        return rest.isEmpty || finding.meetsBalances ? finding : nil
    }

    private func isBeyondChance(
        _ finding: Finding, edge: [AccountRows.Entry], body: ArraySlice<AccountRows.Entry>
    ) -> Bool {
        let areAllTotals = finding.kinds.values.allSatisfy { $0 == .total }
        if finding.meetsBalances, areAllTotals { return true }
        // One row is its own total, so an equal one beside it shows nothing.
        let sumsSeveral = edge.contains { entry in
            body.count { $0.amount.signum() == entry.amount.signum() && $0.amount != 0 } > 1
        }
        guard finding.meetsBalances || sumsSeveral else { return false }

        let labels = Set(edge.map { name($0.index) })
        guard !body.contains(where: { labels.contains(name($0.index)) }) else { return false }
        let othersHaveParties = body.allSatisfy { hasParty($0.index) }
        let lookUnlike = edge.allSatisfy { entry in
            // "Interest on previous balance" is a row.
            let start = (name(entry.index) ?? "").split(separator: " ").prefix(3).joined(
                separator: " ")
            return RowWords.isTotal(start) || othersHaveParties && !hasParty(entry.index)
        }
        let isExact = edge.contains(where: \.amount.isTooExactForChance)
        let opensFirst = edge.allSatisfy { entry in
            finding.kinds[entry.index] != .opening || body.allSatisfy { $0.day >= entry.day }
        }
        return lookUnlike || isExact && opensFirst && edge.count > 1 && body.count > 1
    }
}
