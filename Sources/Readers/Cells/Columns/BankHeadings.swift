import Ledger
import Support

/// Gives a database's columns their roles as a statement's get theirs, for a table in which the
/// usual names find no date and amount.
enum BankHeadings {
    /// Roles that the usual names give first, unless the heading means something else to a bank.
    private static let rolesByUsualName: [ColumnRole] = [
        .id, .isDeleted, .isIncome, .isExpense, .category, .subcategory, .account, .isBusiness,
    ]
    /// Roles that the usual names may still fill from the columns that are left.
    private static let leftoverRoles: [ColumnRole] = [.name, .notes, .tags, .time, .kind]

    /// Whether these headings alone show a date and money.
    static func fit(_ names: [String]) -> Bool {
        let table = RawTable(title: "", columns: names.map(RawColumn.init))
        return finder(for: table, rowCount: 0, currency: nil).roles.hasDateAndMoney
    }

    /// Replaces the table's roles, and returns the currency that the heading of the money names.
    /// Throws if several columns could be the amount.
    static func giveRoles(to table: inout RawTable, currency: Currency?) throws -> Currency? {
        var finder = finder(for: table, rowCount: ColumnSample.size, currency: currency)
        let rivals = finder.possibleAmounts.filter(\.words.namesMoney)
        guard rivals.count <= 1 else { throw question(about: rivals, in: table) }
        if !isBorneOutByHeadings(finder) {
            // The cells are faulty, and reading them under the headings' roles will say how.
            finder = Self.finder(for: table, rowCount: 0, currency: currency)
        }

        var roles = finder.roles
        for role in leftoverRoles where roles[role] == nil {
            guard let index = table.roles[role], !roles.values.contains(index) else { continue }
            roles[role] = index
        }
        table.roles = roles
        table.payer = finder.payer
        if let postingDate = finder.postingDate {
            table[.date] = table[.date]?.fillingBlanks(from: table.columns[postingDate])
        }
        return finder.headedCurrency
    }

    /// A database has many more numbers and dates than a statement, so cells alone prove nothing.
    private static func isBorneOutByHeadings(_ finder: ColumnFinder) -> Bool {
        guard let date = finder.roles[.date], let money = finder.roles.moneyPositions.first else {
            return false
        }
        return finder.columns[date].words.isDate && finder.columns[money].words.namesMoney
    }

    private static func finder(for table: RawTable, rowCount: Int, currency: Currency?)
        -> ColumnFinder
    {
        let samples = table.columns.enumerated().map { index, column in
            guard !column.holdsBinaryData, !UsualNames.isAboutTheRecord(column.name) else {
                return ColumnSample(index: index, heading: "", cells: [])
            }
            let cells = (0..<min(rowCount, column.count)).map { column.text(at: $0) ?? "" }
            return ColumnSample(
                index: index, heading: column.name, cells: cells, allowsTimeStamps: true)
        }
        return ColumnFinder(samples, given: keptRoles(of: table, in: samples), currency: currency)
    }

    private static func keptRoles(of table: RawTable, in samples: [ColumnSample])
        -> [ColumnRole: Int]
    {
        var kept = table.roles.filter { role, index in
            rolesByUsualName.contains(role) && !samples[index].words.isKnown
        }
        // A usual name such as "shop" is a better guide than the look of the cells.
        if !samples.contains(where: { $0.words.nameRank != nil }) {
            kept[.name] = table.roles[.name]
        }
        // Words such as "transfer" say more than a direction.
        if let kind = table.roles[.kind], namesKinds(samples[kind]) { kept[.kind] = kind }
        return kept
    }

    private static func namesKinds(_ column: ColumnSample) -> Bool {
        let movements = column.filled.map(DirectionWords.movement)
        return !movements.contains(nil) && movements.contains { $0?.kind != nil }
    }

    private static func question(about amounts: [ColumnSample], in table: RawTable) -> Diagnostic {
        let names = amounts.map(\.heading.quoted).joined(separator: ", ")
        return Diagnostic(
            "\(table.title): more than one column could be the amount: \(names)",
            hint: "name it with source.query, as in: SELECT paid AS date, price AS amount FROM …")
    }
}
