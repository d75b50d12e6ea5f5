/// A query for the user to start from, where a table's columns do not have their usual names. The
/// date and the amount are guessed by name, and then by declared type.
struct SuggestedQuery {
    private let table: String
    private let date: String?
    private let amount: String?

    init(for table: Schema.Table) {
        let roles = ColumnRole.assign(table.columnNames)
        func guess(_ role: ColumnRole, types: [String]) -> String? {
            if let index = roles[role] { return table.columns[index].name }
            let typed = table.columns.first { column in
                types.contains { column.type.uppercased().contains($0) }
            }
            return typed?.name
        }
        self.table = table.name
        date = guess(.date, types: ["DATE", "TIME"])
        amount = guess(.amount, types: ["REAL", "FLOAT", "DEC", "NUM", "DOUB"])
    }

    var columnsFound: Int { [date, amount].count { $0 != nil } }

    var sql: String {
        let date = (date ?? "DATE_COLUMN").sqlName
        let amount = (amount ?? "AMOUNT_COLUMN").sqlName
        return "SELECT \(date) AS date, \(amount) AS amount, * FROM \(table.sqlName)"
    }
}
