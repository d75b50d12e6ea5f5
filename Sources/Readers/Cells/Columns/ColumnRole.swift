/// What a source's column means.
package enum ColumnRole: String, CaseIterable, Sendable {
    case id, date, amount, name, category, subcategory, notes, isBusiness, account, tags
    case currency, originalAmount, originalCurrency, kind, isIncome, isExpense, isDeleted, time
    /// A bank's word for money in or out.
    case direction
    case moneyOut = "out"
    case moneyIn = "in"

    /// The roles that hold what the account was charged: one column, or one for each way.
    package static let money: [ColumnRole] = [.amount, .moneyOut, .moneyIn]

    /// Which of `names` plays each role, going by the usual names alone. No column plays two.
    package static func assign(_ names: [String]) -> [ColumnRole: Int] {
        UsualNames.roles(of: names)
    }

    /// Whether columns with these names have a date and money under their usual names.
    package static func haveUsualNames(_ names: [String]) -> Bool {
        assign(names).hasDateAndMoney
    }

    /// Whether a table with these columns can be read, by its usual names or by a bank's headings.
    static func areReadable(_ names: [String]) -> Bool {
        haveUsualNames(names) || BankHeadings.fit(names)
    }

    /// The tables that can be read. Those with a bank's headings count only where none has the
    /// usual names, so that a new word in the vocabulary never changes which table a site reads.
    static func readable<Table>(among tables: [Table], names: (Table) -> [String]) -> [Table] {
        let usual = tables.filter { haveUsualNames(names($0)) }
        return usual.isEmpty ? tables.filter { BankHeadings.fit(names($0)) } : usual
    }
}

extension [ColumnRole: Int] {
    /// The positions of the columns that hold what the account was charged.
    var moneyPositions: [Int] { ColumnRole.money.compactMap { self[$0] } }

    /// Whether these roles are enough to make rows.
    var hasDateAndMoney: Bool { self[.date] != nil && !moneyPositions.isEmpty }
}
