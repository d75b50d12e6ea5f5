import Ledger
import Support

/// The value of `--columns`, such as `date=1,name=Payee,amount=4`. Columns count from 1.
enum ColumnsFlag {
    private static let rolesOfTablesOnly: [ColumnRole] = [
        .id, .isIncome, .isExpense, .isDeleted, .time,
    ]
    private static let knownRoles = ColumnRole.allCases.filter { !rolesOfTablesOnly.contains($0) }

    /// The roles that a value gives. Throws if it names a role or a column that there is not.
    static func roles(in value: String, among columns: [ColumnSample]) throws -> [ColumnRole: Int] {
        var roles: [ColumnRole: Int] = [:]
        for assignment in value.split(separator: ",") {
            let sides = assignment.split(separator: "=", maxSplits: 1).map { String($0).trimmed }
            guard sides.count == 2 else {
                throw Diagnostic(
                    "--columns cannot read \(String(assignment).quoted)",
                    hint: "write it as date=1,name=3,amount=4")
            }
            let role = try role(named: sides[0])
            roles[role] = try position(of: sides[1], among: columns)
        }
        return roles
    }

    /// The part of a value that gives `role` to the column at `index`.
    static func assignment(_ role: ColumnRole, to index: Int) -> String {
        "\(role.rawValue)=\(index + 1)"
    }

    /// The assignments of those of `wanted` that have a column in `roles`.
    static func assignments(of wanted: [ColumnRole], in roles: [ColumnRole: Int]) -> [String] {
        wanted.compactMap { role in roles[role].map { assignment(role, to: $0) } }
    }

    /// `introduction`, and below it a line for each column with its number and a cell.
    static func listing(of columns: [ColumnSample], after introduction: String) -> String {
        let lines = columns.map { column in
            let heading = column.heading.isEmpty ? "" : "\(column.heading), as in "
            let example = (column.filled.first ?? "").shortened(to: 40).quoted
            return "  \(column.index + 1): \(heading)\(example)"
        }
        return ([introduction] + lines).joined(separator: "\n")
    }

    /// A field's other names, such as "payee", count too.
    private static func role(named written: String) throws -> ColumnRole {
        let name = (Field(standard: written)?.name ?? written).lowercased()
        guard let role = knownRoles.first(where: { $0.rawValue.lowercased() == name }) else {
            throw Diagnostic.unknown(
                "role for --columns called", written, among: knownRoles.map(\.rawValue), at: nil)
        }
        return role
    }

    /// A column is named by its number or its heading.
    private static func position(of written: String, among columns: [ColumnSample]) throws -> Int {
        let found =
            if let number = Int(written) {
                columns.first { $0.index + 1 == number }
            } else {
                columns.first { CellWords.plain($0.heading) == CellWords.plain(written) }
            }
        guard let found else {
            throw Diagnostic(
                "there is no column \(written.quoted)",
                hint: listing(of: columns, after: "the columns are:"))
        }
        return found.index
    }
}
