import Bookkeeping
import Ledger
import Publishing
import Readers
import Store
import Support

/// Every row of a site's databases, published or not, and what was done to get there.
package struct SiteRows: Sendable {
    /// What was read from one database.
    package struct Reading: Sendable {
        package let database: Database
        /// Before any was split.
        package let rowCount: Int
        package let notes: ReadingNotes
        let isOwnStore: Bool
    }

    package let books: Books
    package let readings: [Reading]
    /// Nil unless they were asked for.
    let accounts: [Account]?
    /// Found by `checkForMiscounting`, and kept by the name of their database if there are several.
    private(set) var gaps: [String?: [Gap]] = [:]

    init(_ books: Books, from sources: [SourceDatabase], rowCounts: [Int], accounts: [Account]?) {
        self.books = books
        self.accounts = accounts
        readings = zip(sources, rowCounts).map { source, rowCount in
            Reading(
                database: source.database, rowCount: rowCount, notes: source.contents.notes,
                isOwnStore: source.contents.isOwnStore)
        }
    }

    package var ledger: Ledger { books.ledger }

    private var stores: [Database] { readings.filter(\.isOwnStore).map(\.database) }

    /// Points out what would make the site's totals wrong.
    mutating func checkForMiscounting(in site: Site) throws {
        TransferAdvice(on: books, log: site.log).report(isChecking: site.givesAdvice)
        InferenceAdvice(on: books, log: site.log).report()
        RefundAdvice(on: books, log: site.log).report()
        SharedRowsAdvice(on: books, log: site.log).reportOnDatabases()
        try checkForDoubledAccounts(in: site)
        for store in stores {
            let name = readings.count > 1 ? store.name : nil
            gaps[name] =
                try accounts?.filter { $0.database == name }.flatMap(\.gaps)
                ?? site.audit(store) { try $0.gaps() }
            for gap in gaps[name] ?? [] { gap.warn(to: site.log) }
        }
        for store in stores where site.givesAdvice {
            try site.audit(store) {
                PossibleDouble.warn(of: try $0.possibleDoubles(), to: site.log)
            }
        }
    }

    /// Warns of an account that is in the store both from its bank and from an export.
    package func checkForDoubledAccounts(in site: Site) throws {
        for store in stores {
            let exported = try site.audit(store) { try $0.exportedAccounts() } ?? []
            let suspects = exported.flatMap { account in
                account.others.map { other in
                    SharedRowsAdvice.Suspect(
                        account: account.name, other: other, remedy: account.remedy(joining: other))
                }
            }
            SharedRowsAdvice(on: books, log: site.log)
                .report(on: suspects, in: readings.count > 1 ? store.name : nil)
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
        if readings.contains(where: \.notes.nameIsNotes) { return .nameIsNotes }
        guard readings.contains(where: \.isOwnStore) else { return .none }
        return .inSomeRows(names: books.storedNames, notes: books.storedNotes)
    }
}
