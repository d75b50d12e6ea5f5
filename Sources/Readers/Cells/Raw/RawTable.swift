import Ledger
import Support

/// Columns of cells, all of one length, with the role that each plays. Those that play none become
/// fields under their own names.
package struct RawTable: Sendable {
    /// A column that plays no role, and the field that it becomes.
    struct ExtraColumn {
        let field: Field
        let column: RawColumn
    }

    /// What messages call the table, such as "table 'expenses'".
    package let title: String
    package var columns: [RawColumn]
    /// The position in `columns` of the one that plays each role.
    package var roles: [ColumnRole: Int]
    /// Where payer and payee have a column each, the position of the payer's. It names the other
    /// party of money in, and is an extra column all the same.
    var payer: Int?
    /// The position of the running balance, which is an extra column all the same.
    var balance: Int?
    /// The names of the columns that hold Core Data's time stamps.
    var timeStampNames: Set<String> = []

    /// Gives the columns the roles that their usual names mean.
    package init(title: String, columns: [RawColumn]) {
        self.title = title
        self.columns = columns
        roles = ColumnRole.assign(columns.map(\.name))
    }

    package var count: Int { columns.first?.count ?? 0 }

    /// The column in a role. Setting one replaces or adds it. Setting nil only takes the role away.
    package subscript(role: ColumnRole) -> RawColumn? {
        get { roles[role].map { columns[$0] } }
        set {
            guard let newValue else {
                roles[role] = nil
                return
            }
            if let index = roles[role] {
                columns[index] = newValue
            } else {
                roles[role] = columns.count
                columns.append(newValue)
            }
        }
    }

    /// The columns that hold what the account was charged.
    var moneyColumns: [RawColumn] { ColumnRole.money.compactMap { self[$0] } }

    /// The running balance, or else the columns whose headings call them a balance.
    var balanceColumns: [RawColumn] {
        balance.map { [columns[$0]] } ?? columns.filter { HeaderWords($0.name).isBalance }
    }

    /// A number for each row, the same for rows of one account in one currency.
    var accountGroups: [Int] {
        let accounts = self[.account]?.texts.codes
        let currencies = self[.currency]?.texts.codes
        return (0..<count).map { row in Int(accounts?[row] ?? 0) << 32 | Int(currencies?[row] ?? 0)
        }
    }

    /// The columns that play no role. Of two with one name the first counts, and one that is named
    /// like a standard field gets "source" before its name.
    var extraColumns: [ExtraColumn] {
        var extras: [ExtraColumn] = []
        var takenKeys: Set<String> = [""]
        for (index, column) in columns.enumerated() {
            guard !roles.values.contains(index), !column.holdsBinaryData else { continue }
            let isStandard = Field(standard: column.name) != nil
            let field = Field(column: isStandard ? "source " + column.name : column.name)
            if takenKeys.insert(Field.key(field.name)).inserted {
                extras.append(ExtraColumn(field: field, column: column))
            }
        }
        return extras
    }

    /// Drops the rows for which `isKept` is false, and returns how many those were.
    package mutating func keepRows(where isKept: (Int) -> Bool) -> Int {
        let kept = (0..<count).filter(isKept)
        let dropped = count - kept.count
        if dropped > 0 { columns = columns.map { $0.keeping(kept) } }
        return dropped
    }

    /// "table 'expenses', id 7", or the row's number where there is no id.
    func place(ofRow row: Int) -> String {
        guard let id = self[.id]?.text(at: row) else { return "\(title), row \(row + 1)" }
        return "\(title), id \(id.shortened(to: 40))"
    }
}
