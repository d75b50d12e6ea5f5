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
    /// Whether to add the advice that only `check` gives.
    package var givesAdvice = false
    /// The words of the theme.
    package var catalogue = BuiltInFiles.englishWords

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

    /// Runs `work` on the database if that is the own store. Nil if it is not.
    @discardableResult
    package func audit<Result>(_ work: (StoreAudit) throws -> Result) throws -> Result? {
        try StoreAudit.read(settings.database, named: name(of: settings.database), work)
    }

    /// As it is on the disk now. It has no lines if there is none.
    package func merchantsFile() throws -> MerchantsFile {
        try MerchantsFile(at: settings.merchants, named: name(of: settings.merchants), log: log)
    }

    /// The files that the rows depend on.
    package var dataFiles: [Path] {
        let database = settings.database.resolved
        var files = [settings.file, database, database.adding(suffix: "-wal")] + settings.sources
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

    var staticFiles: StaticFiles { StaticFiles(folder: settings.staticFiles) }
}
