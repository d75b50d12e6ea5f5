import Bookkeeping
import Ledger
import Publishing
import Readers
import Store
import Support

/// Every row of a site's database, published or not, and what was done to get there.
package struct SiteRows: Sendable {
    package let books: Books
    package let notes: ReadingNotes
    private let isOwnStore: Bool

    init(_ books: Books, from database: DatabaseContents) {
        var notes = database.notes
        notes.remarks += books.remarks
        self.books = books
        self.notes = notes
        isOwnStore = database.isOwnStore
    }

    package var ledger: Ledger { books.ledger }

    /// Points out what would make the site's totals wrong.
    func warnOfMiscounting(in site: Site) throws {
        TransferAdvice(on: books, log: site.log).report(isChecking: site.givesAdvice)
        InferenceAdvice(on: books, log: site.log).report()
        RefundAdvice(on: books, log: site.log).report()
        guard isOwnStore else { return }
        try site.audit { audit in
            for gap in try audit.gaps() { gap.warn(to: site.log) }
            if site.givesAdvice {
                PossibleDouble.warn(of: try audit.possibleDoubles(), to: site.log)
            }
        }
    }

    /// Nil if nothing is kept from readers, so that nothing can show through.
    func borrowings(under publishing: PublishSettings) -> Borrowings? {
        guard publishing.withholdsAnything || books.hasRuledTexts else { return nil }
        let grounds = books.groundsOfCategories.mapValues {
            Borrowings.Grounds(
                field: $0.field, teacher: $0.teacher, isOwnersLabel: $0.isOwnersLabel)
        }
        return Borrowings(
            ownMerchants: books.ownMerchants, hasMerchantFromNotes: books.hasMerchantFromNotes,
            grounds: grounds)
    }

    var overlapOfNamesAndNotes: Redactor.Overlap {
        if notes.nameIsNotes { return .nameIsNotes }
        return isOwnStore ? .inSomeRows(names: books.storedNames, notes: books.storedNotes) : .none
    }
}
