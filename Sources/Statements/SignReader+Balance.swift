import Diagnostics
import Intake
import Ledger

extension SignReader {
    /// Throws if no amount has a sign and yet they move the balance both ways, since then neither convention is right.
    func checkAgainstBalance() throws {
        guard !numbers.contains(where: { $0?.units ?? 0 < 0 }),
            let column = table.columns.first(where: { HeaderWords($0.name).isBalance }),
            let balances = try? AmountColumn(column, mark: amounts.mark, currency: nil).numbers
        else { return }
        let (totals, steps) = (balances.map { $0?.rounded(toScale: 3) }, numbers.map { $0?.rounded(toScale: 3) })
        let moves = totals.indices.dropFirst().compactMap { row in
            totals[row].flatMap { now in totals[row - 1].map { (row: row, change: now - $0) } }
        }
        // The rows may run either way in time, and the order that explains more of the changes is the true one.
        let explained = [0, 1].map { back in moves.filter { steps[$0.row - back] == abs($0.change) && $0.change != 0 } }
        let changes = (explained.max { $0.count < $1.count } ?? []).map(\.change)
        guard changes.count * 10 >= moves.count * 8, Set(changes.map { $0.signum() }).count == 2 else { return }
        throw Diagnostic(
            "its amounts have no signs, though the balance shows money going both in and out",
            hint: "name the column that says which with --columns direction=N, or download another format")
    }
}
