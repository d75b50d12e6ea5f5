import Foundation
import Ledger
import Pages
import Site
import Support

extension Invocation {
    var root: Path { path("root") ?? environment.workingFolder }

    /// The settings file that the flags name, or the default one, which need not exist.
    var settingsFile: Path {

        guard let named = text("config")?.text else { return root / Settings.fileName }
        return (root / named).exists ? root / named : environment.workingFolder / named
    }

    /// The site as its settings and this run's flags describe it. Flags win.
    func site(log: DiagnosticLog? = nil, appliesCurrency: Bool = true) throws -> Site {
        let log = log ?? self.log
        let folder = environment.workingFolder
        let file = settingsFile
        let overrides = try flagSettings()
        guard root.isFolder else {
            throw Diagnostic("there is no folder at \(root.shown(from: folder))")
        }
        var settings = Settings(defaultsFor: file)
        if file.exists {
            settings = try Settings(
                reading: file, from: folder, home: environment.variables["HOME"].map(Path.init),
                log: log)
        } else if has("config") {
            throw Diagnostic("there is no settings file at \(file.shown(from: folder))")
        } else if let stray = ["expense-site.yaml", "expense-site.yml.txt"].first(where: {
            (file.parent / $0).exists
        }) {
            throw Diagnostic(
                "\(stray) is not read",
                hint: "rename it to \(Settings.fileName), or name it with --config")
        }
        settings.database = path("database") ?? settings.database
        settings.output = path("output") ?? settings.output
        if appliesCurrency { settings.currency = overrides.currency ?? settings.currency }
        let zone = overrides.zone ?? settings.zone ?? environment.machineZone
        var site = Site(
            settings: settings, today: overrides.today ?? today(in: zone), zone: zone,
            workingFolder: folder, log: log)
        site.includesDrafts = has("drafts")
        return site
    }

    func flagSettings() throws -> (currency: Currency?, zone: TimeZone?, today: Day?) {
        (
            try value("currency") { try $0.currency() },
            try value("timezone") { try $0.timeZone() },
            try value("today") { try $0.day() }
        )
    }

    func today(in zone: TimeZone) -> Day {
        LocalTime(unixTime: environment.now().timeIntervalSince1970, in: zone)?.day ?? .latest
    }
}
