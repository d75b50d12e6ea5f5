import Bookkeeping
import Ledger
import Readers
import Site
import Store
import Support

/// The site's database, for a command that writes rows.
struct SiteStore {
    private let invocation: Invocation
    private let site: Site
    private let database: Database

    init(_ invocation: Invocation) throws {
        self.invocation = invocation
        // Here `--currency` is about the new rows, and not the site.
        site = try SiteLoader(invocation, appliesCurrency: false).load()
        database = try site.store()
    }

    var today: Day { site.today }
    var siteCurrency: Currency? { site.settings.currency }

    /// A row of the store, by its own id or by the one that it has among several databases. Throws
    /// a `UsageError` for anything else.
    func rowID(_ operand: String) throws -> Int {
        try RowID.read(String(operand.trimmingPrefix(database.name + ":")))
    }

    /// Gives a row a receipt, which is copied into the site's folder for those. An empty name takes
    /// it off the row. Returns what to add to the row's description.
    func attach(_ receipt: SourceText?, toID id: Int, in store: Store) throws -> String {
        guard let receipt else { return "" }
        let folder = site.receiptFolder
        let name = receipt.text.isEmpty ? nil : try folder.take(site.workingFolder / receipt.text)
        try store.setExtra(site.receiptField, ofID: id, to: name)
        return name.map { ", with \(site.name(of: folder.path / $0).printable)" }
            ?? ", without a receipt"
    }

    /// The file that `attach` gave a row, as seen from the working folder.
    func receipt(ofID id: Int, in store: Store) throws -> String? {
        guard try store.row(id).pinned.contains(site.receiptField) else { return nil }
        return try store.extra(site.receiptField, ofID: id).map {
            site.name(of: site.receiptFolder.path / $0)
        }
    }

    /// The days of a period that was typed for rows that are not there yet.
    func days(of period: PeriodSyntax) throws -> Period {
        try period.resolved(in: site.settings.calendar, today: today, newestRow: nil)
    }

    /// Runs one transaction, making the store if there is none. It says so if it did: in the wrong
    /// folder, a command would otherwise start a second store unseen.
    func changeOrStart<Result>(
        isTrial: Bool = false, _ work: (Store) throws -> Result
    ) throws -> Result {
        let isNew = !isTrial && !file.exists
        let result = try Store.change(file, named: site.name(of: file), isTrial: isTrial, work)
        if isNew { invocation.say(["Started a new store: \(file.string)"]) }
        return result
    }

    /// Runs one transaction. If there is no store, `work` sees an empty one and no file is left.
    func change<Result>(isTrial: Bool = false, _ work: (Store) throws -> Result) throws -> Result {
        try Store.change(file, named: site.name(of: file), isTrial: isTrial || !file.exists, work)
    }

    /// The store's rows as a build would see them. What stops that, such as a missing rate, is for a build
    /// to report.
    func rowsIfReadable() -> SiteRows? {
        var silent = site
        silent.log = DiagnosticLog()
        silent.settings.databases = [database]
        return try? Pipeline(silent).readRows()
    }

    /// Warns of what would count twice now that the store has several accounts.
    func checkAcrossAccounts(_ rows: SiteRows) throws {
        TransferAdvice(on: rows.books, log: invocation.log).report(isChecking: false)
        try rows.checkForDoubledAccounts(in: site)
    }

    /// Runs a change and prints its lines. With `infer`, a category that it gives a row teaches the
    /// row's merchant, so this also says which other rows lose theirs.
    func make(_ changes: RowChanges, by change: () throws -> [String]) throws {
        let mayTeach = changes.category != nil && site.settings.inference != nil
        let before = mayTeach && !invocation.isQuiet ? rowsIfReadable() : nil
        try invocation.print(change())
        guard let before, let after = rowsIfReadable() else { return }
        let answers = site.name(of: site.settings.merchants)
        invocation.say(
            CategoryMove.all(from: before.books, to: after.books).map {
                """
                This also moves \($0.rowCount.counted("row")) of \($0.merchant.quoted) from \
                \($0.from.quoted) to \($0.to.quoted). To prevent that, give the merchant its \
                category in \(answers).
                """
            })
    }

    private var file: Path { database.path }
}
