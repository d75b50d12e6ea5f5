import Bookkeeping
import Ledger
import Readers
import Support

/// Every row of a site's database, ready for reports, and what was done to get there.
package struct SiteRows: Sendable {
    package let ledger: Ledger
    package let notes: ReadingNotes
    let isOwnStore: Bool
    /// Each row's name before rules changed it, which is what a new rule would see.
    package let storedNames: CodedColumn
    let storedNotes: CodedColumn

    /// Only imported accounts are told apart well enough for this.
    package func warnOfTransfers(to log: DiagnosticLog) {
        if isOwnStore { TransferAdvice.report(on: ledger, storedNames: storedNames, to: log) }
    }
}
