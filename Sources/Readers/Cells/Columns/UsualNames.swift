import Ledger

/// The names that programmers give the columns of a database, which are matched whole.
///
/// These lists are closed. A column that plays no role is a field that predicates name and that a
/// site may keep to itself, and one more name here would turn it into a published name or note.
/// New words go into `HeadingVocabulary`, which counts wherever these find no date and amount.
enum UsualNames {
    /// Stems of names for when a record was changed, which is not when money moved.
    private static let recordKeeping = ["update", "modif", "delete", "sync"]

    /// Which of `names` plays each role. No column plays two.
    static func roles(of names: [String]) -> [ColumnRole: Int] {
        let keys = names.map(key)
        var roles: [ColumnRole: Int] = [:]
        var free = Array(keys.indices)
        func give(_ role: ColumnRole, to index: Int) {
            roles[role] = index
            free.removeAll { $0 == index }
        }

        for role in ColumnRole.allCases {
            for name in list(for: role).split(whereSeparator: \.isWhitespace) {
                guard let index = free.first(where: { keys[$0] == name }) else { continue }
                give(role, to: index)
                break
            }
        }
        // A name such as "order_date" or "Amount (USD)" counts if it is the only one of its kind.
        for role in [ColumnRole.date, .amount] where roles[role] == nil {
            let fitting = free.filter { index in
                let hasWord =
                    keys[index].hasPrefix(role.rawValue) || keys[index].hasSuffix(role.rawValue)
                return hasWord && !isAboutTheRecord(names[index])
            }
            if fitting.count == 1 { give(role, to: fitting[0]) }
        }
        // Money in is of no use without money out, and neither is needed beside an amount.
        if roles[.amount] != nil || roles[.moneyOut] == nil {
            roles[.moneyOut] = nil
            roles[.moneyIn] = nil
        }
        return roles
    }

    /// Whether a name is like `updated_at` or `sync_date`.
    static func isAboutTheRecord(_ name: String) -> Bool {
        let key = key(name)
        return recordKeeping.contains { key.contains($0) }
    }

    private static func key(_ name: String) -> String { Field.key(CellWords.plain(name)) }

    /// Likeliest first, as `key` spells them.
    private static func list(for role: ColumnRole) -> String {
        switch role {
        case .id: "id pk uuid guid expenseid transactionid"
        case .date:
            """
            date transactiondate expensedate purchasedate txndate txdate transdate trandate
            paymentdate datepaid datespent spenton spentat paidon paidat purchasedat purchasedon
            occurredat occurredon happenedat datetime timestamp day entrydate bookingdate
            dateposted posteddate postdate postingdate postedat when datum fecha 日付 日期 dt ts
            time createdat createdon createddate datecreated creationdate created dateadded
            """
        case .amount:
            """
            amount amountcents amountincents amountminor transactionamount expenseamount
            amountspent amountpaid amt total totalamount totalcost cost costcents price pricecents
            cents spent value sum betrag montant importe importo bedrag valor monto 金額 金额
            """
        case .moneyOut: "debit debitamount withdrawal withdrawals moneyout paidout outflow out"
        case .moneyIn: "credit creditamount deposit deposits moneyin paidin inflow in"
        case .name:
            """
            name payee payeename merchant merchantname vendor vendorname store shop supplier
            recipient counterparty expensename title description desc item label what
            """
        case .category:
            "category categoryname expensecategory categorypath cat kategorie categorie categoria"
        case .subcategory: "subcategory subcategoryname"
        case .notes: "notes note memo comment comments remarks remark description desc details"
        case .isBusiness: "isbusiness business businessexpense isbusinessexpense"
        case .account: "account accountname wallet"
        case .tags: "tags tag labels"
        case .currency: "currency currencycode ccy curr"
        case .originalAmount: "originalamount foreignamount"
        case .originalCurrency: "originalcurrency foreigncurrency"
        case .kind:
            "kind type transactiontype txntype entrytype direction typeraw typerawvalue kindraw"
        case .isIncome: "isincome income"
        case .isExpense: "isexpense"
        case .isDeleted:
            """
            deletedat deleted isdeleted deleteddate datedeleted deletedon trashed istrashed
            trashedat
            """
        case .time: "time timeofday"
        case .direction: ""
        }
    }
}
