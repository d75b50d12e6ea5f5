import Ledger

/// Joins a book's splits to their transactions and accounts. In SQL that takes several times as
/// long, since every key is a random text.
struct GnuCashSplits {
    /// Of one transaction's splits in accounts that hold money, the largest of each sign.
    private struct Largest {
        var negative: Row?
        var positive: Row?

        subscript(isNegative isNegative: Bool) -> Row? {
            get { isNegative ? negative : positive }
            set { if isNegative { negative = newValue } else { positive = newValue } }
        }
    }

    private let accounts: GnuCash.Accounts
    private let transactions: GnuCash.Transactions
    private let splits: GnuCash.Splits

    init(in connection: Connection) throws {
        let transactionGuids: CodedColumn
        accounts = try GnuCash.Accounts(in: connection)
        (transactionGuids, transactions) = try GnuCash.Transactions.read(in: connection)
        splits = try GnuCash.Splits(
            in: connection, transactionGuids: transactionGuids, accountGuids: accounts.guids.texts)
    }

    /// A row for each split in an expense or income account, as `DatabaseContents` takes it.
    var table: RawTable {
        var (own, inAccounts, inTransactions) = ([Int](), [Int](), [Int]())
        for split in 0..<splits.guids.count {
            guard let account = splits.accounts[split],
                let transaction = splits.transactions[split],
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
        var largest = [Largest](repeating: Largest(), count: transactions.dates.count)
        for split in 0..<splits.guids.count {
            guard let account = splits.accounts[split],
                let transaction = splits.transactions[split],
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
            return other.flatMap { splits.accounts[$0] }.map { names.codes[$0] }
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
