import Foundation
import Ledger
import Publishing
import Query
import Readers
import Reports
import Store
import Support

/// The inputs of one run: the settings, and what they leave to the moment and the machine.
/// `Pipeline` turns them into pages.
package struct Site: Sendable {
    package var settings: Settings
    package let today: Day
    package let zone: TimeZone
    /// Messages name files as seen from here.
    package let workingFolder: Path
    package var log: DiagnosticLog
    package let stages = Stages()
    package var includesDrafts = false
    /// Set for an export, which reads no more pages than it needs.
    package var onlyPage: PageRequest?
    /// Whether to add the advice that only `check` gives.
    package var givesAdvice = false
    /// The words of the theme. Nil for those of the settings' language.
    package var catalogue: SourceFile?

    package init(
        settings: Settings, today: Day, zone: TimeZone, workingFolder: Path, log: DiagnosticLog
    ) {
        self.settings = settings
        self.today = today
        self.zone = zone
        self.workingFolder = workingFolder
        self.log = log
    }

    /// What messages call a file.
    package func name(of path: Path) -> String { path.shown(from: workingFolder) }

    /// What this site's predicates are checked against.
    package func scope(over ledger: Ledger) -> Scope {
        var scope = Scope(
            ledger: ledger, today: today, zone: zone, calendar: settings.calendar,
            variables: settings.variables, log: log)
        scope.givesAdvice = givesAdvice
        return scope
    }

    package func reportContext(over ledger: Ledger) -> ReportContext {
        let sorter = RowSorter(ledger: ledger, locale: settings.locale)
        return ReportContext(
            ledger: ledger, sorter: sorter, today: today, calendar: settings.calendar)
    }

    /// Runs `work` on a database if that is an own store. Nil if it is not.
    @discardableResult
    package func audit<Result>(_ database: Database, _ work: (StoreAudit) throws -> Result) throws
        -> Result?
    {
        try StoreAudit.read(database.path, named: name(of: database.path), work)
    }

    /// The database that commands write: the only one, or else the own store among them, or else
    /// the one that is still to be made. Throws if that leaves none or several.
    package func store() throws -> Database {
        let all = settings.databases
        if all.count == 1 { return all[0] }
        let stores = try all.filter { try $0.path.exists && audit($0) { _ in true } != nil }
        let candidates = stores.isEmpty ? all.filter { !$0.path.exists } : stores
        guard candidates.count == 1 else {
            let finding = candidates.isEmpty ? "none" : "more than one"
            throw Diagnostic(
                "\(finding) of the databases can be expense-site's own store",
                hint: "name the one to write with --database FILE")
        }
        return candidates[0]
    }

    /// The field that `--receipt` sets.
    package var receiptField: Field { settings.receiptField?.field ?? .receipt }

    package var receiptFolder: AttachmentFolder {
        AttachmentFolder(
            settings.receiptField?.style.folder ?? settings.receipts, seenFrom: workingFolder)
    }

    /// As it is on the disk now. It has no lines if there is none.
    package func merchantsFile() throws -> MerchantsFile {
        try MerchantsFile(at: settings.merchants, named: name(of: settings.merchants), log: log)
    }

    /// The files that the rows depend on.
    package var dataFiles: [Path] {
        let databases = settings.databases.map(\.path.resolved)
        var files = [settings.file] + databases.flatMap { [$0, $0.adding(suffix: "-wal")] }
        files += settings.sources
        files.append(settings.merchants)
        if case .file(let rates) = settings.rates { files.append(rates) }
        return files
    }

    /// The folders that the pages depend on.
    package var sourceFolders: [Path] {
        [settings.content, settings.templates, settings.staticFiles]
    }

    var sourceGuard: SourceGuard {
        SourceGuard(
            dataFiles: dataFiles, sourceFolders: sourceFolders, workingFolder: workingFolder)
    }

    var staticFiles: StaticFiles { StaticFiles(folder: settings.staticFiles, logo: settings.logo) }
}
