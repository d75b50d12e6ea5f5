import Foundation
import Ledger
import Pages
import Query
import Reports
import Support

/// The inputs of one run: the settings, and what they leave to the moment and the machine.
package struct Site: Sendable {
    package var settings: Settings
    package let today: Day
    package let zone: TimeZone
    /// Messages name files as seen from here.
    package let workingFolder: Path
    package var log: DiagnosticLog
    package let stages = Stages()
    package var includesDrafts = false
    package var givesAdvice = false

    package init(
        settings: Settings, today: Day, zone: TimeZone, workingFolder: Path, log: DiagnosticLog
    ) {
        self.settings = settings
        self.today = today
        self.zone = zone
        self.workingFolder = workingFolder
        self.log = log
    }

    package func name(of path: Path) -> String { path.shown(from: workingFolder) }

    package func scope(over ledger: Ledger) -> Scope {
        var scope = Scope(
            ledger: ledger, today: today, zone: zone, calendar: settings.calendar,
            variables: settings.variables,
            log: log)
        scope.givesAdvice = givesAdvice
        return scope
    }

    package func reportContext(over ledger: Ledger) -> ReportContext {
        let sorter = RowSorter(ledger: ledger, locale: settings.locale)
        return ReportContext(
            ledger: ledger, sorter: sorter, today: today, calendar: settings.calendar)
    }

    func isData(_ file: Path) -> Bool { dataFiles.contains { $0.resolved == file.resolved } }

    /// Throws for a file that must never be copied into a site.
    func checkMayBePublished(_ file: Path, at span: SourceSpan? = nil) throws {
        guard isData(file) else { return }
        throw Diagnostic(
            "\(name(of: file)) is the site's data or settings, and would be published", at: span,
            hint: "keep it elsewhere")
    }

    /// The files that the rows depend on.
    package var dataFiles: [Path] {
        let database = settings.database.resolved
        let rates = if case .file(let file) = settings.rates { [file] } else { [Path]() }
        return [settings.file, database, database.adding(suffix: "-wal")] + settings.sources + rates
    }

    /// The folders that the pages depend on.
    package var sourceFolders: [Path] {
        [settings.content, settings.templates, settings.staticFiles]
    }
}
