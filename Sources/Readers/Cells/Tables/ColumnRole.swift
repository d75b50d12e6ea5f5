import Ledger

/// What a source's column means.
package enum ColumnRole: String, CaseIterable, Sendable {
    case id, date, amount, name, category, subcategory, notes, isBusiness, account, tags
    case currency, originalAmount, originalCurrency, kind, isIncome, isExpense, isDeleted, time
    /// A statement's word for money in or out.
    case direction
    case moneyOut = "out"
    case moneyIn = "in"

    /// The roles that hold what the account was charged: one column, or one for each way.
    package static let money: [ColumnRole] = [.amount, .moneyOut, .moneyIn]

    /// The names that a table's column usually has in this role, likeliest first, as `Field.key` spells them.
    private var usualNames: String {
        switch self {
        case .id: "id pk uuid guid expenseid transactionid"
        case .date:
            """
            date transactiondate expensedate purchasedate txndate txdate transdate trandate paymentdate datepaid \
            datespent spenton spentat paidon paidat purchasedat purchasedon occurredat occurredon happenedat datetime \
            timestamp day entrydate bookingdate dateposted posteddate postdate postingdate postedat when datum fecha \
            日付 日期 dt ts time createdat createdon createddate datecreated creationdate created dateadded
            """
        case .amount:
            """
            amount amountcents amountincents amountminor transactionamount expenseamount amountspent amountpaid amt \
            total totalamount totalcost cost costcents price pricecents cents spent value sum betrag montant importe \
            importo bedrag valor monto 金額 金额
            """
        case .moneyOut: "debit debitamount withdrawal withdrawals moneyout paidout outflow out"
        case .moneyIn: "credit creditamount deposit deposits moneyin paidin inflow in"
        case .name:
            """
            name payee payeename merchant merchantname vendor vendorname store shop supplier recipient counterparty \
            expensename title description desc item label what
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
            "deletedat deleted isdeleted deleteddate datedeleted deletedon trashed istrashed trashedat"
        case .time: "time timeofday"
        case .direction: ""
        }
    }

    /// Which of `names` plays each role. No column plays two.
    package static func assign(_ names: [String]) -> [ColumnRole: Int] {
        let keys = names.map { Field.key(CellWords.plain($0)) }
        var roles: [ColumnRole: Int] = [:]
        func isFree(_ index: Int) -> Bool { !roles.values.contains(index) }
        for role in allCases {
            roles[role] =
                role.usualNames.split(separator: " ").lazy
                .compactMap { name in keys.indices.first { keys[$0] == name && isFree($0) } }.first
        }
        // A name such as "order_date" or "Amount (USD)" counts if it is the only one of its kind.
        for role in [ColumnRole.date, .amount] where roles[role] == nil {
            let fitting = keys.indices.filter { index in
                let isAboutTheRecord = ["update", "modif", "delete", "sync"].contains {
                    keys[index].contains($0)
                }
                return isFree(index) && !isAboutTheRecord
                    && (keys[index].hasPrefix(role.rawValue)
                        || keys[index].hasSuffix(role.rawValue))
            }
            if fitting.count == 1 { roles[role] = fitting[0] }
        }
        if roles[.amount] != nil || roles[.moneyOut] == nil {
            (roles[.moneyOut], roles[.moneyIn]) = (nil, nil)
        }
        return roles
    }

    /// Whether columns with these names can be read as rows of money.
    package static func fit(_ names: [String]) -> Bool {
        let roles = assign(names)
        return roles[.date] != nil && (roles[.amount] != nil || roles[.moneyOut] != nil)
    }
}
