import Ledger
import Readers
import Support

/// The parts that rows were split into by hand. A split row stays one row of `expenses`, so that
/// imports know it as before, and each build makes the parts.
package struct Splits {
    /// A part as it was typed.
    package struct Request {
        let category: String?
        /// Nil for the part that takes the rest.
        let amount: String?

        package init(category: String, amount: String?) {
            self.category = category.trimmed.isEmpty ? nil : category.trimmed.normalized
            self.amount = amount
        }
    }

    private let connection: Connection

    init(in connection: Connection) {
        self.connection = connection
    }

    /// By the id of their row.
    func all() throws -> [Int: [SplitPart]] { try parts(where: "TRUE") }

    /// Empty if the row is not split.
    package func parts(ofID id: Int) throws -> [SplitPart] {
        try parts(where: "expense = \(id)")[id] ?? []
    }

    /// If the row's amount has changed since, the rest takes up the difference while it can.
    private func parts(where condition: String) throws -> [Int: [SplitPart]] {
        let records = try connection.records(
            """
            SELECT expense, splits.category, coalesce(splits.amount, max(0,
                abs(expenses.amount) - coalesce(sum(splits.amount) OVER (PARTITION BY expense), 0)
            )) AS amount
            FROM splits JOIN expenses ON expenses.id = expense WHERE \(condition)
            ORDER BY splits.rowid
            """)
        var parts: [Int: [SplitPart]] = [:]
        for record in records {
            guard let id = record.integer("expense"), let amount = record.integer("amount"),
                (0..<Limits.money).contains(amount), parts[id, default: []].count < Limits.parts
            else {
                throw Diagnostic(
                    "the parts of row \(record.text("expense") ?? "") cannot be read",
                    hint: "split it again, or set its category with expense-site edit")
            }
            parts[id, default: []].append(
                SplitPart(category: record.text("category"), amount: amount))
        }
        return parts
    }

    /// Replaces any earlier split. Throws unless the parts add up to the row.
    func set(_ requests: [Request], of row: StoredRow, id: Int) throws {
        let amounts = try requests.map { request in
            try request.amount.map { try Self.size(of: $0, in: row) }
        }
        try Self.check(amounts, against: row, id: id)
        try remove(id)
        for (request, amount) in zip(requests, amounts) {
            try connection.run(
                "INSERT INTO splits VALUES (?, ?, ?)", .integer(id), .text(request.category),
                .integer(amount))
        }
    }

    /// Returns whether the row was split.
    @discardableResult
    package func remove(_ id: Int) throws -> Bool {
        let count = try connection.integer(
            "SELECT count(*) FROM splits WHERE expense = ?", .integer(id))
        try connection.run("DELETE FROM splits WHERE expense = ?", .integer(id))
        return count > 0
    }

    /// A refund's parts may be typed with its minus or without.
    private static func size(of text: String, in row: StoredRow) throws -> Int {
        guard let typed = try? TypedAmount(text), !text.contains("%") else {
            throw Diagnostic(
                "\(text.quoted) is not an amount",
                hint: "write a part as Groceries=30, or Shopping=rest")
        }
        let units = try typed.minorUnits(of: row.currency)
        guard units >= 0 || row.amount < 0 else {
            throw Diagnostic("a part of a payment cannot be negative")
        }
        return abs(units)
    }

    private static func check(_ amounts: [Int?], against row: StoredRow, id: Int) throws {
        guard amounts.count <= Limits.parts else {
            throw Diagnostic("a row can have up to \(Limits.parts) parts")
        }
        guard !amounts.contains(0) else { throw Diagnostic("a part cannot be zero") }
        let rests = amounts.count { $0 == nil }
        guard rests <= 1 else { throw Diagnostic("only one part can take the rest") }

        let whole = abs(row.amount)
        let given = amounts.reduce(0) { $0 + ($1 ?? 0) }
        guard rests == 1 ? given >= whole : given != whole else { return }
        let comparison =
            "the parts come to \(row.currency.text(given)), and row \(id) is \(row.currency.text(whole)) \(row.currency.code)"
        guard given < whole else {
            throw Diagnostic(given == whole ? comparison + ", which leaves no rest" : comparison)
        }
        throw Diagnostic(comparison, hint: "let one part take what is left, as in: Shopping=rest")
    }
}
