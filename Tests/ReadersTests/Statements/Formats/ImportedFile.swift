import Ledger
import Support

@testable import Readers

/// A file read as `import` reads it, but in this process and without a store.
struct ImportedFile {
    let statement: Statement
    let warnings: [String]

    init(
        _ bytes: [UInt8], flags: ImportOptions = ImportOptions(),
        remembered: ImportOptions = ImportOptions()
    ) throws {
        let today = Day(year: 2025, month: 4, clampedDay: 15)
        var context = Statement.Context(account: "A", currency: .usd, today: today)
        context.flags = flags
        context.remembered = remembered
        let log = DiagnosticLog()
        statement = try Statement.read(bytes, named: "file", in: context, log: log)
        warnings = log.diagnostics.map(\.message)
    }

    init(_ text: String) throws { try self.init(Array(text.utf8)) }

    /// As "date minor-units currency name".
    var rows: [String] {
        statement.rows.map { "\($0.day.iso) \($0.amount) \($0.currency.code) \($0.name ?? "nil")" }
    }

    /// As "line: reason".
    var leftOut: [String] { statement.leftOut.map { "\($0.line): \($0.reason.rawValue)" } }
}

/// The diagnostic that `work` throws, if it throws one.
func thrownDiagnostic(by work: () throws -> Any) -> Diagnostic? {
    do {
        _ = try work()
        return nil
    } catch {
        return error as? Diagnostic
    }
}
