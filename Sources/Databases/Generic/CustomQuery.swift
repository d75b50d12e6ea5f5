import Basics
import Diagnostics
import Intake

/// The rows that `source.query` selects.
enum CustomQuery {
    static func read(_ query: SourceText, in connection: Connection) throws -> DatabaseContents {
        try connection.forbidDoubleQuotedStrings()
        do {
            let statement = try PreparedStatement(query.text, on: connection)
            guard statement.onlyReads else {
                throw Diagnostic("source.query may only read", at: query.span, hint: "write one SELECT statement")
            }
            guard ColumnRole.fit(statement.columnNames) else {
                throw Diagnostic(
                    "the query needs a date and an amount, and gives: \(statement.columnNames.joined(separator: ", "))",
                    at: query.span, hint: "name them, as in: SELECT paid AS date, price AS amount FROM …")
            }
            var contents = DatabaseContents(
                table: RawTable(title: "source.query", columns: try statement.readColumns()))
            contents.notes.source = "source.query"
            return contents
        } catch let error as SQLiteError where !error.isDamage && !error.isLock {
            let word = error.offset.map { offset in
                offset..<offset + max(1, query.text.utf8.dropFirst(offset).prefix { !$0.isSpace && !$0.is(",") }.count)
            }
            let schema = try Schema(connection)
            let names =
                error.message.hasPrefix("no such table")
                ? schema.tables.map(\.name) : schema.tables.flatMap(\.columnNames)
            let unknown = error.message.hasPrefix("no such") ? error.message.split { " .".contains($0) }.last : nil
            throw Diagnostic(
                "source.query: \(error.message)", at: word.map(query.span(of:)) ?? query.span,
                hint: unknown.flatMap { Spelling.hint(for: String($0), among: names) })
        }
    }
}
