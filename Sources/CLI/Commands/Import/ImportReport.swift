import Ledger
import Readers
import Store
import Support

/// What `import` prints, safe for a terminal.
struct ImportReport {
    private static let mostListed = 20
    private static let indent = "  "

    /// A trial says what would have been done, and shows the first rows.
    let isTrial: Bool

    static func list(of records: [ImportRecord]) -> [String] {
        guard !records.isEmpty else { return ["Nothing has been imported."] }
        let rows = records.map { record in
            [
                String(record.number), record.day, record.account, record.rowsRead.withSeparators,
                record.rowsAdded.withSeparators, record.files,
            ]
        }
        let table = TextTable(
            headings: ["import", "date", "account", "rows", "added", "files"],
            rightAligned: ["import", "rows", "added"], rows: rows)
        return table.lines
    }

    /// File by file, and then the whole.
    func lines(for outcome: ImportOutcome) -> [String] {
        var lines: [String] = []
        for file in outcome.files {
            lines.append(heading(for: file))
            lines += details(of: file).map { Self.indent + $0 }
        }
        lines.append(conclusion(of: outcome))
        return lines.map(\.printable)
    }

    func line(for undone: UndoOutcome, number: Int) -> String {
        let verb = isTrial ? "Would undo" : "Undid"
        var line = "\(verb) import \(number): \(undone.removedCount.counted("row")) removed"
        if undone.keptCount > 0 {
            let kept = undone.keptCount.withSeparators
            let holders = undone.otherHolders.map(String.init).joined(separator: ", ")
            line += ", and \(kept) kept that another import also holds (\(holders))"
        }
        if undone.changedCount > 0 {
            line += "; \(undone.changedCount.counted("row")) changed to what the other imports say"
        }
        return line + "."
    }

    private func heading(for file: ImportOutcome.File) -> String {
        """
        \(file.name) (\(file.statement.format)): \
        \(file.added.count.counted("row")) \(isTrial ? "to add" : "added"), \
        \(file.alreadyThereCount.withSeparators) already there, \
        \(file.statement.leftOut.count.withSeparators) left out
        """
    }

    private func details(of file: ImportOutcome.File) -> [String] {
        let statement = file.statement
        var lines: [String] = []
        if !statement.remarks.isEmpty {
            lines.append("Read with " + statement.remarks.joined(separator: ", "))
        }
        lines += StatementTotals.byCurrency(of: statement.rows).map(line(for:))
        lines += Self.lines(for: statement.leftOut)
        lines += Self.firstLines(of: file.revisions, line(for:))
        if isTrial, !file.added.isEmpty { lines += preview(of: file.added).lines }
        return lines + verdicts(on: statement.parts)
    }

    /// Years may lie outside `--period`, and would hide the other lines.
    private static func lines(for omissions: [Omission]) -> [String] {
        let others = omissions.filter { $0.reason != .outsidePeriod }
        let outsideCount = omissions.count - others.count
        let outside =
            "Left out \(outsideCount.counted("row")) \(Omission.Reason.outsidePeriod.rawValue)"
        return firstLines(of: others) { "Left out line \($0.line): \($0.reason.rawValue)" }
            + (outsideCount > 0 ? [outside] : [])
    }

    private static func firstLines<Item>(of items: [Item], _ line: (Item) -> String) -> [String] {
        let unlistedCount = items.count - mostListed
        return items.prefix(mostListed).map(line)
            + (unlistedCount > 0 ? ["… and \(unlistedCount) more"] : [])
    }

    private func line(for revision: ImportOutcome.Revision) -> String {
        let row = revision.row
        let subject = "Row \(revision.id), \((row.name ?? "").quoted),"
        if row.source.isWithdrawal { return "\(subject) was withdrawn by the bank" }
        guard row.amount != revision.earlierAmount else {
            return "\(subject) was corrected by the bank"
        }
        return
            "\(subject) changed from \(row.currency.text(revision.earlierAmount)) to \(row.currency.text(row.amount))"
    }

    /// A file with several accounts names each, whether or not it has figures to prove it by.
    private func verdicts(on parts: [StatementPart]) -> [String] {
        guard parts.count > 1 else { return parts.compactMap(\.verdict).map { "It \($0)" } }
        let hasSeveralAccounts = parts.contains { $0.account != parts[0].account }
        return Self.firstLines(of: parts.filter { hasSeveralAccounts || $0.verdict != nil }) {
            part in
            "\(part.account) (\(part.currency.code)) \(part.verdict ?? "has no balances to check")"
        }
    }

    private func line(for totals: StatementTotals) -> String {
        let currency = totals.currency
        return """
            \(totals.firstDay.iso) to \(totals.lastDay.iso): \
            \(currency.text(totals.moneyOut)) out and \(currency.text(totals.moneyIn)) in, \
            \(currency.code)
            """
    }

    private func preview(of added: StatementRows) -> TextTable {
        let rows = added.prefix(Self.mostListed).map { row -> [String] in
            let amount = row.currency.text(abs(row.amount))
            let moneyOut = row.amount >= 0 ? amount : ""
            let moneyIn = row.amount < 0 ? amount : ""
            return [row.day.iso, moneyOut, moneyIn, row.name ?? "", row.category ?? ""]
        }
        return TextTable(
            headings: ["date", "out", "in", "name", "category"], rightAligned: ["out", "in"],
            rows: rows)
    }

    private func accounts(of outcome: ImportOutcome) -> String {
        let named = outcome.rowAccounts
        guard named.count < 2 else { return named.count.counted("account") }
        if let mapped = named.first, mapped != outcome.account { return mapped }
        // Beside other accounts, a new one may be a slip of the keys.
        let isWorthSaying = outcome.isNewAccount && outcome.hasOtherAccounts
        return isWorthSaying ? "the new account \(outcome.account)" : outcome.account
    }

    private func conclusion(of outcome: ImportOutcome) -> String {
        guard !isTrial else {
            return outcome.hasOtherAccounts
                ? "Nothing was stored in \(outcome.account)." : "Nothing was stored."
        }
        return """
            Import \(outcome.number) added \(outcome.addedCount.counted("row")) to \(accounts(of: outcome)). \
            To take it back: expense-site import --undo \(outcome.number)
            """
    }
}
