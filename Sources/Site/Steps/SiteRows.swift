import Bookkeeping
import Ledger
import Publishing
import Readers
import Support

/// Every row of a site's database, published or not, and what was done to get there.
package struct SiteRows: Sendable {
    package let ledger: Ledger
    package let notes: ReadingNotes
    let isOwnStore: Bool
    package let storedNames: CodedColumn
    let storedNotes: CodedColumn

    /// Only imported accounts are told apart well enough for this.
    package func warnOfTransfers(to log: DiagnosticLog) {
        if isOwnStore { TransferAdvice.report(on: ledger, storedNames: storedNames, to: log) }
    }

    /// Points out what would make the site's totals wrong.
    func warnOfDoubleCounting(to log: DiagnosticLog) {
        warnOfTransfers(to: log)
        RefundAdvice.report(on: ledger, to: log)
    }

    var overlapOfNamesAndNotes: Redactor.Overlap {
        if notes.nameIsNotes { return .nameIsNotes }
        return isOwnStore ? .inSomeRows(names: storedNames, notes: storedNotes) : .none
    }
}
