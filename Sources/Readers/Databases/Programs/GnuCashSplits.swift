import Ledger

/// Joins a book's splits to their transactions and accounts. In SQL that takes several times as
/// long, since every key is a random text.
struct GnuCashSplits {
    private struct Accounts {
        let guids, names, categories, kinds, currencies: RawColumn
    }

    private struct Transactions {
        let guids, dates, currencies, names, notes, reasons: RawColumn
    }

    private struct Splits {
        let guids, transactions, accounts, memos, quantities, values: RawColumn
    }

    /// Of one transaction's splits in accounts that hold money, the largest of each sign.
    private struct Largest {
        var negative: Row?
        var positive: Row?

        subscript(isNegative isNegative: Bool) -> Row? {
            get { isNegative ? negative : positive }
            set { if isNegative { negative = newValue } else { positive = newValue } }
        }
    }

    private let accounts: Accounts
    private let transactions: Transactions
    private let splits: Splits
    /// By split. Nil where the book lacks it.
    private let accountOfSplit: [Row?]
    private let transactionOfSplit: [Row?]

    init(in connection: Connection) throws {
        func columns(_ query: String) throws -> [RawColumn] {
            try PreparedStatement(query, on: connection).readColumns(startingWithKey: true)
        }
        var read = try columns(GnuCash.accountsQuery)
        accounts = Accounts(
            guids: read[0], names: read[1], categories: read[2], kinds: read[3], currencies: read[4]
        )
        read = try columns(GnuCash.transactionsQuery)
        transactions = Transactions(
            guids: read[0], dates: read[1], currencies: read[2], names: read[3], notes: read[4],
            reasons: read[5])
        read = try columns(GnuCash.splitsQuery)
        splits = Splits(
            guids: read[0], transactions: read[1], accounts: read[2], memos: read[3],
            quantities: read[4], values: read[5])
        accountOfSplit = splits.accounts.texts.rows(in: accounts.guids.texts)
        transactionOfSplit = splits.transactions.texts.rows(in: transactions.guids.texts)
    }

    /// A row for each split in an expense or income account, as `DatabaseContents` takes it.
    var table: RawTable {
        var (own, inAccounts, inTransactions) = ([Int](), [Int](), [Int]())
        for split in 0..<splits.guids.count {
            guard let account = accountOfSplit[split], let transaction = transactionOfSplit[split],
                case .text = accounts.kinds[Int(account)]
            else { continue }
            own.append(split)
            inAccounts.append(Int(account))
            inTransactions.append(Int(transaction))
        }
        let columns: KeyValuePairs = [
            "id": splits.guids.keeping(own),
            "date": transactions.dates.keeping(inTransactions),
            "amount": splits.quantities.keeping(own),
            "currency": accounts.currencies.keeping(inAccounts),
            "originalAmount": splits.values.keeping(own),
            "originalCurrency": transactions.currencies.keeping(inTransactions),
            "name": transactions.names.keeping(inTransactions),
            "category": accounts.categories.keeping(inAccounts),
            "notes": notes(of: own, in: inTransactions),
            "account": oppositeAccounts(of: own, in: inTransactions),
            "kind": accounts.kinds.keeping(inAccounts),
            "reason": transactions.reasons.keeping(inTransactions),
        ]
        return RawTable(
            title: "GnuCash", columns: columns.map { name, column in column.named(name) })
    }

    private func notes(of own: [Int], in inTransactions: [Int]) -> RawColumn {
        let memos = splits.memos.keeping(own)
        guard !transactions.notes.strings.textCodes.isEmpty else { return memos }
        return memos.replacingTexts { row, memo in
            memo ?? transactions.notes.text(at: inTransactions[row])
        }
    }

    /// Where most of the money came from, or went to. Tax that is taken from a salary has only income
    /// opposite, and then it is where the rest went.
    private func oppositeAccounts(of own: [Int], in inTransactions: [Int]) -> RawColumn {
        let names = accounts.names.texts
        var largest = [Largest](repeating: Largest(), count: transactions.guids.count)
        for split in 0..<splits.guids.count {
            guard let account = accountOfSplit[split], let transaction = transactionOfSplit[split],
                names.codes[account] != StringTable.nilCode
            else { continue }
            let isNegative = value(of: split) < 0
            let rival = largest[transaction][isNegative: isNegative]
            if rival.map({ outweighs(split, Int($0)) }) ?? true {
                largest[transaction][isNegative: isNegative] = Row(split)
            }
        }
        let codes = zip(own, inTransactions).map { split, transaction in
            let isNegative = value(of: split) < 0
            let candidates = largest[transaction]
            let other = candidates[isNegative: !isNegative] ?? candidates[isNegative: isNegative]
            return other.flatMap { accountOfSplit[$0] }.map { names.codes[$0] }
                ?? StringTable.nilCode
        }
        return RawColumn(name: "", CodedColumn(picking: codes, from: names.strings))
    }

    private func value(of split: Int) -> Double {
        if case .real(let value) = splits.values[split] { value } else { 0 }
    }

    /// Of two that are as large, the one with the lower id does.
    private func outweighs(_ split: Int, _ other: Int) -> Bool {
        let (size, otherSize) = (abs(value(of: split)), abs(value(of: other)))
        guard size == otherSize else { return size > otherSize }
        return splits.guids.text(at: split) ?? "" < splits.guids.text(at: other) ?? ""
    }
}
