import Ledger
import Support

/// Sorts a statement's rows and figures by account and currency, and has each part proved.
struct PartReader {
    private struct Key: Hashable {
        let identifier: String?
        let currency: Currency
    }

    /// A stated period may begin long before the oldest row that the bank still keeps.
    private static let longestQuietTime = 31

    private let cells: StatementCells
    private let mark: ReadingOptions.DecimalMark?
    private let dateStyle: ReadingOptions.DateStyle?
    private let defaultCurrency: Currency
    private var positions: [Key: Int] = [:]
    private var accountRows: [AccountRows] = []

    private(set) var parts: [StatementPart] = []
    /// The table's rows, each with its part, and with its fee if that comes on top.
    private(set) var rows: StatementRows
    /// The rows that turned out to be none, by their positions.
    private(set) var leftOut: [Int: Omission.Reason] = [:]
    private(set) var addsFees = false

    /// Throws if a format's own balance cannot be read.
    init(
        _ rows: consuming StatementRows, of cells: StatementCells, read: ReadingOptions,
        defaultCurrency: Currency
    ) throws {
        self.rows = rows
        self.cells = cells
        self.defaultCurrency = defaultCurrency
        mark = read.decimal
        dateStyle = read.dates
        gatherRows()
        try gatherFigures()
        for position in parts.indices { prove(partAt: position) }
        describeAccounts()
    }

    mutating func takeRows() -> StatementRows {
        defer { rows = StatementRows() }
        return rows
    }

    private mutating func position(of key: Key) -> Int {
        if let known = positions[key] { return known }
        positions[key] = parts.count
        parts.append(StatementPart(identifier: key.identifier, currency: key.currency))
        accountRows.append(AccountRows())
        return parts.count - 1
    }

    // MARK: Gathering

    private mutating func gatherRows() {
        let table = cells.table
        let identifiers = table[.account]?.texts.perRow { $0?.singleSpaced }
        let balances = table.balance.map { table.columns[$0].thousandths(mark: mark) }
        let fees = cells.fees?.thousandths(mark: mark)
        var last: (key: Key, position: Int)?
        for index in rows.indices {
            let currency = rows.currency(at: index)
            let key = Key(identifier: identifiers?[index], currency: currency)
            let part = last?.key == key ? last?.position ?? 0 : position(of: key)
            last = (key, part)
            rows.figures[index].partPosition = Int32(part)
            let row = rows.figures[index]
            if row.isWithdrawal { continue }
            // The first part is mostly the only one.
            if index == 0 { accountRows[part].entries.reserveCapacity(rows.count) }

            func minorUnits(_ thousandths: Int?) -> Int? {
                thousandths.flatMap {
                    DecimalNumber(units: $0, scale: RunningBalance.scale).rounded(
                        toScale: currency.decimals)
                }
            }
            accountRows[part].entries.append(
                AccountRows.Entry(
                    index: index, line: row.line, day: row.bookingDay ?? row.day,
                    amount: -row.amount, balance: minorUnits(balances?[index]),
                    fee: abs(minorUnits(fees?[index]) ?? 0)))
        }
    }

    private mutating func gatherFigures() throws {
        for figure in cells.figures {
            let written = WrittenAmount(figure.amount.utf8)
            let currency = figure.currency.flatMap(CurrencySigns.currency) ?? written?.currency
            guard let part = part(of: figure, in: currency) else { continue }
            guard
                let amount = written?.balance(mark)?.rounded(toScale: parts[part].currency.decimals)
            else {
                guard cells.hasExactFigures else { continue }
                throw Diagnostic(
                    "the balance \(figure.amount.quoted) on line \(figure.line) is not an amount",
                    hint: "nothing was stored; mend that line, or download the file again")
            }
            accountRows[part].figures.append(
                AccountRows.Figure(
                    kind: figure.kind, line: figure.line, amount: amount,
                    day: figure.date.flatMap(day), rowsAbove: figure.rowsAbove))
        }
    }

    /// A loose figure that could belong to several parts belongs to none.
    private mutating func part(of figure: StatedFigure, in currency: Currency?) -> Int? {
        let identifier = figure.account?.singleSpaced
        if cells.hasExactFigures {
            return position(of: Key(identifier: identifier, currency: currency ?? defaultCurrency))
        }
        let fitting = parts.indices.filter { position in
            (identifier == nil || parts[position].identifier == identifier)
                && (currency == nil || parts[position].currency == currency)
        }
        if fitting.isEmpty, identifier != nil, figure.kind == .opening {
            return position(of: Key(identifier: identifier, currency: currency ?? defaultCurrency))
        }
        return fitting.count == 1 ? fitting[0] : nil
    }

    private func day(of text: String) -> Day? {
        guard let date = WrittenDate(text.utf8) ?? text.embeddedDates.last else { return nil }
        if let dateStyle, dateStyle != .ymd, let day = date.day(in: dateStyle) { return day }
        let readings = Set([date.day(in: .dmy), date.day(in: .mdy)].compactMap(\.self))
        return readings.count == 1 || date.isDotted ? date.day(in: .dmy) ?? readings.first : nil
    }

    // MARK: Proving

    private mutating func prove(partAt position: Int) {
        let proof = proof(of: accountRows[position])
        leftOut.merge(proof.leftOut) { first, _ in first }
        if proof.addsFees {
            addsFees = true
            for entry in proof.trail.entries { rows.figures[entry.index].amount = -entry.amount }
        }
        parts[position].proof = cells.isProvenByTotals ? .matchesTotals : proof.proof
        parts[position].balances = proof.trail.balances
        if proof.trail.isDebt { parts[position].type = .card }
        let days = proof.trail.entries.lazy.map(\.day)
        if let first = days.min(), let last = days.max() {
            parts[position].days = first...last
        } else if let day = proof.trail.balances.last?.day {
            parts[position].days = day...day
        }
    }

    private func proof(of account: AccountRows) -> AccountProof {
        if cells.hasExactFigures { return AccountProof(exactly: account) }
        return AccountProof(weighing: account, openingRows: cells.openingRows) { account in
            SummaryRows(
                rows: account, name: { rows.columns.details.name(of: $0).text },
                hasParty: { rows.columns.details.name(of: $0).isPartys }
            ).kinds
        }
    }

    private mutating func describeAccounts() {
        // Unless the file says otherwise, it runs up to its last balance.
        let statesEnd = cells.accounts.contains { $0.lastDay != nil }
        for position in parts.indices where !statesEnd {
            guard let days = parts[position].days, let end = parts[position].balances.last?.day
            else { continue }
            parts[position].days =
                days
                .lowerBound...max(
                    days.upperBound, min(end, days.upperBound + Self.longestQuietTime))
        }
        let described = Dictionary(grouping: cells.accounts) { $0.identifier?.singleSpaced }
        for position in parts.indices {
            for account in described[parts[position].identifier] ?? [] {
                parts[position].type = account.type ?? parts[position].type
                guard let days = parts[position].days else { continue }
                let first = max(
                    account.firstDay ?? days.lowerBound, days.lowerBound - Self.longestQuietTime)
                parts[position].days =
                    min(
                        first, days.lowerBound)...max(
                        account.lastDay ?? days.upperBound, days.upperBound)
            }
        }
    }
}
