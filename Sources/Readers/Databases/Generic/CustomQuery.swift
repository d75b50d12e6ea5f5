import Support

/// The rows that `source.query` selects.
struct CustomQuery {
    private static let title = "source.query"

    let query: SourceText
    let connection: Connection
    let log: DiagnosticLog

    /// Throws, pointing into the settings, if the query is faulty, would write, or gives no date
    /// and amount.
    func read() throws -> DatabaseContents {
        do {
            let statement = try prepare()
            try check(statement)
            let table = RawTable(title: Self.title, columns: try statement.readColumns())
            var contents = DatabaseContents(table: table)
            contents.notes.source = Self.title
            return contents
        } catch let error as SQLiteError where !error.isDamage && !error.isLock {
            throw Diagnostic(
                "\(Self.title): \(error.message)", at: place(of: error),
                hint: Self.hint(for: error, in: try Schema(connection)))
        }
    }

    /// A misspelt name in double quotes is an error in the user's own text, but may be meant as
    /// text in a view.
    private func prepare() throws -> PreparedStatement {
        try connection.allowDoubleQuotedStrings(false)
        do {
            return try PreparedStatement(query.text, on: connection)
        } catch let error as SQLiteError {
            let quotedWords = query.text.matches(of: #/"(?<word>[^"]*)"/#).map { String($0.word) }
            if let unknown = error.unknownName, quotedWords.contains(unknown) { throw error }
            try connection.allowDoubleQuotedStrings(true)
            let statement = try PreparedStatement(query.text, on: connection)
            try warnOfUnknownNames(among: quotedWords)
            return statement
        }
    }

    private func warnOfUnknownNames(among words: [String]) throws {
        let known = try Schema(connection).tables.flatMap { [$0.name] + $0.columnNames }
        let knownInSmallLetters = Set(known.map { $0.lowercased() })
        for word in words where !knownInSmallLetters.contains(word.lowercased()) {
            log.warn(
                "no column is called \(word.quoted), so SQLite may take it for text",
                at: query.span, hint: Spelling.hint(for: word, among: known))
        }
    }

    private func check(_ statement: PreparedStatement) throws {
        guard statement.onlyReads else {
            throw Diagnostic(
                "\(Self.title) may only read", at: query.span, hint: "write one SELECT statement")
        }
        if statement.hasParameters {
            log.warn(
                "\(Self.title) has a parameter, and nothing fills it, so it is NULL",
                at: query.span, hint: "write its value")
        }
        guard ColumnRole.areReadable(statement.columnNames) else {
            let given = statement.columnNames.joined(separator: ", ")
            throw Diagnostic(
                "the query needs a date and an amount, and gives: \(given)", at: query.span,
                hint: "name them, as in: SELECT paid AS date, price AS amount FROM …")
        }
    }

    /// The word at fault, or the whole query if SQLite does not say.
    private func place(of error: SQLiteError) -> SourceSpan {
        guard let start = error.offset else { return query.span }
        let word = query.text.utf8.dropFirst(start).prefix { !$0.isSpace && !$0.is(",") }
        return query.span(of: start..<start + max(1, word.count))
    }

    private static func hint(for error: SQLiteError, in schema: Schema) -> String? {
        guard let unknown = error.unknownName?.split(separator: ".").last else { return nil }
        let isTable = error.message.hasPrefix("no such table")
        let known = isTable ? schema.tables.map(\.name) : schema.tables.flatMap(\.columnNames)
        return Spelling.hint(for: String(unknown), among: known)
    }
}
