import Support

/// The rows that `source.query` selects.
enum CustomQuery {
    static func read(_ query: SourceText, in connection: Connection, log: DiagnosticLog) throws
        -> DatabaseContents
    {
        do {
            let statement = try prepare(query, on: connection, log: log)
            try check(statement, at: query.span, log: log)
            var contents = DatabaseContents(
                table: RawTable(title: "source.query", columns: try statement.readColumns()))
            contents.notes.source = "source.query"
            return contents
        } catch let error as SQLiteError where !error.isDamage && !error.isLock {
            throw diagnostic(for: error, in: query, schema: try Schema(connection))
        }
    }

    /// A misspelt name in double quotes is an error in the user's own text, but may be meant as text in a view.
    private static func prepare(_ query: SourceText, on connection: Connection, log: DiagnosticLog)
        throws
        -> PreparedStatement
    {
        try connection.allowDoubleQuotedStrings(false)
        do {
            return try PreparedStatement(query.text, on: connection)
        } catch let error as SQLiteError {
            let quoted = query.text.matches(of: #/"([^"]*)"/#).map { String($0.1) }
            guard !quoted.contains(where: { $0 == error.unknownName }) else { throw error }
            try connection.allowDoubleQuotedStrings(true)
            let statement = try PreparedStatement(query.text, on: connection)
            let known = try Schema(connection).tables.flatMap { [$0.name] + $0.columnNames }
            for word in quoted
            where !known.contains(where: { $0.lowercased() == word.lowercased() }) {
                log.warn(
                    "no column is called \(word.quoted), so SQLite may take it for text",
                    at: query.span,
                    hint: Spelling.hint(for: word, among: known))
            }
            return statement
        }
    }

    private static func check(
        _ statement: PreparedStatement, at span: SourceSpan, log: DiagnosticLog
    ) throws {
        guard statement.onlyReads else {
            throw Diagnostic(
                "source.query may only read", at: span, hint: "write one SELECT statement")
        }
        if statement.hasParameters {
            log.warn(
                "source.query has a parameter, and nothing fills it, so it is NULL", at: span,
                hint: "write its value")
        }
        guard ColumnRole.fit(statement.columnNames) else {
            throw Diagnostic(
                "the query needs a date and an amount, and gives: \(statement.columnNames.joined(separator: ", "))",
                at: span, hint: "name them, as in: SELECT paid AS date, price AS amount FROM …")
        }
    }

    private static func diagnostic(for error: SQLiteError, in query: SourceText, schema: Schema)
        -> Diagnostic
    {
        let word = error.offset.map { offset in
            offset..<offset
                + max(
                    1, query.text.utf8.dropFirst(offset).prefix { !$0.isSpace && !$0.is(",") }.count
                )
        }
        let isTable = error.message.hasPrefix("no such table")
        let known = isTable ? schema.tables.map(\.name) : schema.tables.flatMap(\.columnNames)
        let unknown = error.unknownName?.split(separator: ".").last
        return Diagnostic(
            "source.query: \(error.message)", at: word.map(query.span(of:)) ?? query.span,
            hint: unknown.flatMap { Spelling.hint(for: String($0), among: known) })
    }
}
