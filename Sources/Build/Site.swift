import Definitions
import Diagnostics
import Files
import Foundation
import Ledger
import Query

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

    package init(settings: Settings, today: Day, zone: TimeZone, workingFolder: Path, log: DiagnosticLog) {
        (self.settings, self.today, self.zone) = (settings, today, zone)
        (self.workingFolder, self.log) = (workingFolder, log)
    }

    package func name(of path: Path) -> String { path.shown(from: workingFolder) }

    package func scope(over ledger: Ledger) -> Scope {
        var scope = Scope(
            ledger: ledger, today: today, zone: zone, calendar: settings.calendar, variables: settings.variables,
            log: log)
        scope.givesAdvice = givesAdvice
        return scope
    }

    /// The files that the rows depend on.
    package var dataFiles: [Path] {
        let database = settings.database.resolved
        let rates = if case .file(let file) = settings.rates { [file] } else { [Path]() }
        return [settings.file, database, database.adding(suffix: "-wal")] + settings.sources + rates
    }

    /// The folders that the pages depend on.
    package var sourceFolders: [Path] { [settings.content, settings.templates, settings.staticFiles] }
}
