import Readers
import Support

/// Reads the files of one import, each with what the ones before it have shown.
///
/// A short file may leave a question open, such as whether 01/02 is in January, that a later file
/// from the same bank settles. So a file that fails gets a second chance after the others.
struct StatementBatchReader {
    private var context: Statement.Context
    private let announce: (_ stage: String) -> Void

    init(context: Statement.Context, announce: @escaping (_ stage: String) -> Void) {
        self.context = context
        self.announce = announce
    }

    /// How the last file was read, which is what the account should remember.
    var learntOptions: ImportOptions { context.remembered }

    /// One statement for each file, in order. Logs the faults of every file before it throws.
    mutating func read(_ files: [StatementFile], log: DiagnosticLog) throws -> [Statement] {
        // With no other file to learn from, a second reading would only fail as the first did.
        let isAlone = files.count == 1
        let firstReadings = files.map { file in isAlone ? nil : readIfPossible(file, log: log) }
        return try log.attemptAll(zip(files, firstReadings)) { file, firstReading in
            try firstReading ?? read(file, log: log)
        }
    }

    /// A failure leaves nothing in the log, since the second chance will report whatever remains.
    private mutating func readIfPossible(_ file: StatementFile, log: DiagnosticLog) -> Statement? {
        let trialLog = DiagnosticLog()
        guard let statement = try? read(file, log: trialLog) else { return nil }
        trialLog.diagnostics.forEach(log.report)
        return statement
    }

    private mutating func read(_ file: StatementFile, log: DiagnosticLog) throws -> Statement {
        announce("reading \(file.name)")
        let statement = try log.failingOnErrors { log in
            try Statement.read(file.bytes(), named: file.name, in: context, log: log)
        }
        context.remembered = statement.options
        return statement
    }
}
