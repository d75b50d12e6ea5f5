import Ledger
import Readers
import Support

/// Two rows that may be one payment from two downloads, where nothing in those settles it.
package struct PossibleDouble: Sendable {
    private static let mostListed = 20

    package let importNumber: Int
    private let description: String

    /// A pair is settled once either row is deleted or edited, or a download holds both.
    static func all(in connection: Connection) throws -> [PossibleDouble] {
        let records = try connection.records(
            """
            WITH holders AS MATERIALIZED (
                SELECT download, expense FROM bank_rows WHERE expense IN (
                    SELECT expense FROM possible_doubles UNION SELECT other FROM possible_doubles)
            )
            SELECT import, new.id, new.date, new.amount, new.currency, new.name, new.account,
                old.id AS old_id, old.name AS old_name
            FROM possible_doubles JOIN downloads ON downloads.id = download
            JOIN expenses new ON new.id = expense JOIN expenses old ON old.id = other
            WHERE new.edited ISNULL AND old.edited ISNULL AND (new.id, old.id) NOT IN (
                SELECT one.expense, two.expense FROM possible_doubles pair
                JOIN holders one ON one.expense = pair.expense
                JOIN holders two ON two.expense = pair.other AND two.download = one.download)
            ORDER BY new.date, new.id
            """)
        return records.map { record in
            func cell(_ column: String) -> String { record.text(column) ?? "" }
            let amount = (Currency(cell("currency")) ?? .usd).text(record.integer("amount") ?? 0)
            return PossibleDouble(
                importNumber: record.integer("import") ?? 0,
                description: """
                    \(cell("date")) \(amount) in \(cell("account").quoted): \
                    id \(cell("id")) \(cell("name").quoted) and id \(cell("old_id")) \(cell("old_name").quoted)
                    """)
        }
    }

    package static func warn(of doubles: [PossibleDouble], to log: DiagnosticLog) {
        guard !doubles.isEmpty else { return }
        var lines = doubles.prefix(mostListed).map(\.description)
        if doubles.count > mostListed { lines.append("… and \(doubles.count - mostListed) more") }
        lines.append(
            "if two are one payment: expense-site delete ID. If not, edit either, as with --category"
        )
        log.warn(
            "\(doubles.count.counted("possible double")) from downloads that differ",
            hint: lines.joined(separator: "\n"))
    }
}
