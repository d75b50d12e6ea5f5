import Ledger
import Support

/// The transactions of one file from a bank.
package struct Statement: Sendable {
    /// A row of the file that is no transaction, or not yet one.
    package struct Omission: Sendable {
        package let line: Int
        package let reason: String
    }

    /// What a statement is read with, beside its bytes.
    package struct Context: Sendable {
        package let account: String
        private let siteCurrency: Currency
        package let today: Day
        package var flags = ImportOptions()
        /// Used only where neither the flags nor the file settle a question.
        package var remembered = ImportOptions()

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
    /// Oldest first where the file runs the other way, so that ids follow time.
    package internal(set) var rows: [StoredRow] = []
    package let leftOut: [Omission]
    /// How the file was read, for the user to check.
    package internal(set) var remarks: [String]
    /// What the account should remember.
    package internal(set) var options = ImportOptions()

    /// Tells the format by content and reads every row. Logs each row that cannot be read, and then
    /// throws. An open question becomes an error that gives the flag for each answer.
    package static func read(
        _ bytes: [UInt8], named name: String, in context: Context, log: DiagnosticLog
    ) throws -> Statement {
        do {
            let file = try RecognisedFile(bytes, named: name, in: context, log: log)
            var statement = try CellReader(
                cells: file.cells, name: name, context: context, log: log
            )
            .statement()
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
