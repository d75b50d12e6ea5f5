import Ledger
import Support

/// The transactions of one file from a bank.
package struct Statement: Sendable {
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

        var statedCurrency: Currency? { flags.currency ?? remembered.currency }
        /// For rows that name none.
        var currency: Currency { statedCurrency ?? siteCurrency }
    }

    package let format: String
    /// Oldest first where the file runs the other way, so that ids follow time.
    package internal(set) var rows: [StoredRow] = []
    package let leftOut: [Omission]
    /// How the file was read, for the user to check.
    package internal(set) var remarks: [String]
    /// What the account should remember.
    package internal(set) var options = ImportOptions()

    /// Tells the format by content and reads every row. Logs each row that cannot be read, and then fails.
    /// An open question becomes an error that gives the flag for each answer.
    package static func read(
        _ bytes: [UInt8], named name: String, in context: Context, log: DiagnosticLog
    ) throws
        -> Statement
    {
        do {
            let (cells, encoding) = try cells(of: bytes, named: name, in: context, log: log)
            var statement = try CellReader(cells: cells, name: name, context: context, log: log)
                .statement()
            statement.options.encoding = encoding ?? context.remembered.encoding
            statement.options.currency = context.statedCurrency
            if let encoding { statement.remarks.insert("text in \(encoding)", at: 0) }
            return statement
        } catch let ambiguity as Ambiguity {
            let lines = ambiguity.readings.map {
                "  --\(ambiguity.option) \($0.value)    # \($0.example)"
            }
            throw Diagnostic(
                "\(name): \(ambiguity.problem)",
                hint: (["nothing was stored; run again with one of:"] + lines).joined(
                    separator: "\n"))
        } catch let diagnostic as Diagnostic
            where diagnostic.span == nil && !diagnostic.message.hasPrefix(name)
        {
            throw Diagnostic("\(name): \(diagnostic.message)", hint: diagnostic.hint)
        }
    }

    private static func cells(
        of bytes: [UInt8], named name: String, in context: Context, log: DiagnosticLog
    ) throws
        -> (StatementCells, encoding: String?)
    {
        let download = "download the statement again as CSV, XLSX, OFX, QIF or CAMT.053"
        let refused: [(signature: [UInt8], kind: String)] = [
            (Array("%PDF".utf8), "a PDF, whose figures cannot be read reliably"),
            ([0xD0, 0xCF, 0x11, 0xE0], "an old or password-protected Excel file"),
            (Array("SQLite format".utf8), "a database, which --database opens"),
            ([0x1F, 0x8B], "compressed with gzip"),
        ]
        if let match = refused.first(where: { bytes.starts(with: $0.signature) }) {
            throw Diagnostic("this is \(match.kind)", hint: download)
        }
        if bytes.starts(with: ZipArchive.signature + [3, 4]) {
            return (try Workbook(bytes, named: name).cells(in: context, log: log), nil)
        }

        let (text, encoding) = try TextDecoder.decode(
            bytes, as: context.flags.encoding, fallback: context.remembered.encoding)
        // Old exports pad with NULs, or end with DOS's end-of-file mark.
        let file = try SourceFile(
            name: name,
            contents: text.contains { $0 == 0 || $0 == 0x1A }
                ? text.filter { $0 != 0 && $0 != 0x1A } : text
        )
        let start = String(decoding: file.bytes.prefix(4096), as: UTF8.self).trimmed.uppercased()
        guard !start.isEmpty else { throw Diagnostic("this file is empty", hint: download) }
        if start.contains("<OFX>") || start.hasPrefix("OFXHEADER") || start.contains("<?OFX") {
            return (try OFX.cells(of: file), encoding)
        }
        if ["!TYPE", "!ACCOUNT", "!OPTION", "!CLEAR"].contains(where: start.hasPrefix) {
            return (try QIF.cells(of: file, log: log), encoding)
        }
        if start.hasPrefix("<"), start.contains("BKTOCSTMR") {
            return (try CAMT.cells(of: file), encoding)
        }
        if ["<?XML", "<HTML", "<!DOCTYPE", "<TABLE", "<META"].contains(where: start.hasPrefix) {
            throw Diagnostic(
                "this is a web page or XML of another kind, whatever its name says", hint: download)
        }
        var grid = try Grid(delimited: file)
        grid.writeOutSerialDates()
        return (try GridStatement(grid, format: "CSV", context: context).cells(), encoding)
    }
}
