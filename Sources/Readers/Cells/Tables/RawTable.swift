import Ledger
import Support

/// Columns of cells, with the role that each plays. The others become fields under their own names.
package struct RawTable: Sendable {
    /// What messages call the table, such as "table 'expenses'".
    package let title: String
    package var columns: [RawColumn]
    package var roles: [ColumnRole: Int]

    /// Gives the columns the roles that their names usually mean.
    package init(title: String, columns: [RawColumn]) {
        self.title = title
        self.columns = columns
        self.roles = ColumnRole.assign(columns.map(\.name))
    }

    package var count: Int { columns.first?.count ?? 0 }

    package subscript(role: ColumnRole) -> RawColumn? {
        get { roles[role].map { columns[$0] } }
        set {
            guard let newValue else { return roles[role] = nil }
            if let index = roles[role] { return columns[index] = newValue }
            roles[role] = columns.count
            columns.append(newValue)
        }
    }

    /// The columns that play no role, each with the field that it becomes. Of two with one name the first counts.
    package var extraColumns: [(field: Field, column: RawColumn)] {
        var keys: Set<String> = [""]
        return columns.enumerated().compactMap { index, column in
            guard !roles.values.contains(index), !column.holdsBinaryData else { return nil }
            let field = Field(
                column: (Field(standard: column.name) == nil ? "" : "source ") + column.name)
            return keys.insert(Field.key(field.name)).inserted ? (field, column) : nil
        }
    }

    /// Drops the rows for which `isKept` is false, and returns how many those were.
    package mutating func keepRows(where isKept: (Int) -> Bool) -> Int {
        let kept = (0..<count).filter(isKept)
        let dropped = count - kept.count
        if dropped > 0 { columns = columns.map { $0.keeping(kept) } }
        return dropped
    }

    /// "table 'expenses', id 7", or the row's number where there is no id.
    package func place(ofRow row: Int) -> String {
        "\(title), "
            + (self[.id]?.text(at: row).map { "id \($0.shortened(to: 40))" } ?? "row \(row + 1)")
    }
}
