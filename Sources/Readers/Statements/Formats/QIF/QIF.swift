import Support

/// Quicken's interchange format: a letter starts each line, and `^` ends each entry.
enum QIF: TextFormat {
    static let name = "QIF"

    /// Sections in which the same letters mean other things. Any other section holds transactions,
    /// since the names of those are translated.
    private static let lists = [
        "cat", "class", "tag", "memorized", "security", "prices", "budget", "invitem", "template",
    ]

    static func recognises(opening: String) -> Bool {
        ["!TYPE", "!ACCOUNT", "!OPTION", "!CLEAR"].contains(where: opening.hasPrefix)
    }

    static func cells(
        of file: SourceFile, in context: Statement.Context, log: DiagnosticLog
    ) throws -> StatementCells {
        var records = RecordList()
        var account: String?
        forEachEntry(in: file) { entry in
            if entry.section == "account" {
                account = entry.fields.first { $0.letter == "N" }?.text
            } else if entry.section == "invst" {
                records.leaveOut(line: entry.line, "an investment")
            } else if lists.contains(where: { $0 == entry.section }) {
                return
            } else if let transaction = QIFTransaction(entry, account: account) {
                if transaction.hasUnevenSplits { warnOfSplits(at: entry.line, in: file, log: log) }
                for record in transaction.records { records.add(record, line: entry.line) }
            } else {
                records.leaveOut(line: entry.line, "no amount")
            }
        }
        return records.cells(format: name, settled: ReadingOptions(spending: .negative))
    }

    /// A header or the end of the file ends an entry too.
    private static func forEachEntry(in file: SourceFile, _ handle: (QIFEntry) -> Void) {
        var section: String?
        var current: QIFEntry?
        let lines = file.bytes.split(separator: .lineFeed, omittingEmptySubsequences: false)
        for (index, bytes) in lines.enumerated() {
            let line = String(decoding: bytes, as: UTF8.self).trimmed
            guard let letter = line.first else { continue }
            let rest = String(line.dropFirst())
            if letter == "^" || letter == "!" {
                if let current { handle(current) }
                current = nil
                if letter == "!", let named = sectionName(inHeader: rest) { section = named }
            } else {
                if current == nil { current = QIFEntry(section: section, line: index + 1) }
                current?.fields.append(QIFEntry.Field(letter: letter, text: rest.trimmed))
            }
        }
        if let current { handle(current) }
    }

    /// Nil for a header such as `!Option:AutoSwitch`, which starts no section.
    private static func sectionName(inHeader text: String) -> String? {
        let header = text.lowercased()
        guard header == "account" || header.hasPrefix("type") else { return nil }
        return String(header.trimmingPrefix("type").trimmingPrefix(":")).trimmed
    }

    private static func warnOfSplits(at line: Int, in file: SourceFile, log: DiagnosticLog) {
        let problem = "these splits do not add up to the amount, so the whole is one row"
        log.warn("\(file.name):\(line): \(problem)")
    }
}
