import Ledger
import Support

/// The transactions of one file from a bank.
package struct Statement: Sendable {
    /// What a statement is read with, beside its bytes.
    package struct Context: Sendable {
        package let account: String
        private let siteCurrency: Currency
        package let today: Day
        package var flags = ImportOptions()
        /// Used only where neither the flags nor the file settle a question.
        package var remembered = ImportOptions()
        /// The accounts that the store's rows name.
        package var storedAccounts: [String] = []
        package var pdfAccess = PDFAccess()

        package init(account: String, currency: Currency, today: Day) {
            self.account = account
            siteCurrency = currency
            self.today = today
        }

        var statedEncoding: String? { flags.encoding ?? remembered.encoding }
        var statedCurrency: Currency? { flags.currency ?? remembered.currency }
        /// For rows that name none.
        var currency: Currency { statedCurrency ?? siteCurrency }
    }

    /// The name of its `StatementFormat`.
    package let format: String
    /// The same for every file of one shape.
    package let layout: String
    /// The budgeting program that wrote it, whose categories are the owner's own.
    package internal(set) var program: String?
    /// Oldest first where the file runs the other way, so that ids follow time.
    package internal(set) var rows = StatementRows()
    package internal(set) var parts: [StatementPart] = []
    /// In the order of their lines.
    package internal(set) var leftOut: [Omission]
    /// The number of the account, where a table shows it and has no column of accounts.
    package internal(set) var accountNumber: String?
    /// Whether the parts' identifiers are numbers, and not names.
    package internal(set) var hasAccountNumbers = false
    /// The left sides of `--map` that fitted an account in it.
    package internal(set) var usedMappings: Set<String> = []
    /// How the file was read, for the user to check.
    package internal(set) var remarks: [String]
    /// What the account should remember.
    package internal(set) var options = ImportOptions()

    /// Tells the format by content and reads every row. Logs each row that cannot be read, and then
    /// throws. An open question becomes an error that gives the flag for each answer.
    package static func read(
        _ bytes: consuming [UInt8], named name: String, in context: Context, log: DiagnosticLog
    ) throws -> Statement {
        do {
            let file = try RecognisedFile(consume bytes, named: name, in: context, log: log)
            var statement = try CellReader(
                cells: file.cells, name: name, context: context, log: log
            ).statement()
            try statement.checkHasRows()
            if let period = context.flags.period { statement.keep(period) }
            statement.leftOut.sort { $0.line < $1.line }
            statement.options.encoding = context.statedEncoding
            statement.options.lastEncoding = file.encoding ?? context.remembered.lastEncoding
            statement.options.currency = context.statedCurrency
            if let encoding = file.encoding {
                statement.remarks.insert("text in \(encoding)", at: 0)
            }
            return statement
        } catch let ambiguity as Ambiguity {
            throw question(ambiguity, aboutFile: name)
        } catch let diagnostic as Diagnostic {
            throw naming(file: name, in: diagnostic)
        }
    }

    /// A download may be empty, but one whose rows were all passed over was not understood.
    private func checkHasRows() throws {
        guard rows.isEmpty, let first = leftOut.first(where: \.reason.mayHideRows) else { return }
        throw Diagnostic(
            "none of its lines could be read as a row (line \(first.line): \(first.reason.rawValue))",
            hint: first.reason == .investment
                ? "trades and holdings are not imported; download the cash account's statement"
                : "name its columns with --columns, or download another format")
    }

    private static func question(_ ambiguity: Ambiguity, aboutFile name: String) -> Diagnostic {
        let flags = ambiguity.readings.map { reading in
            "  --\(ambiguity.option) \(reading.value)    # \(reading.example)"
        }
        let lines = ["nothing was stored; run again with one of:"] + flags
        return Diagnostic("\(name): \(ambiguity.problem)", hint: lines.joined(separator: "\n"))
    }

    /// An import may be of several files, so each message has to say which one it is about.
    private static func naming(file name: String, in diagnostic: Diagnostic) -> Diagnostic {
        let namesIt = diagnostic.span != nil || diagnostic.message.hasPrefix(name)
        if namesIt { return diagnostic }
        return Diagnostic("\(name): \(diagnostic.message)", hint: diagnostic.hint)
    }
}
