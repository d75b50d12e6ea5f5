import Foundation
import Ledger
import Site
import Support

/// Makes the `Site` that the settings file and this run's flags describe. Flags win.
struct SiteLoader {
    /// What an editor or a slip makes of the settings file's name.
    private static let nearMisses = ["expense-site.yaml", "expense-site.yml.txt"]

    private let invocation: Invocation
    private let flags = CommonFlags()
    private let output: Path?
    private let includesDrafts: Bool
    private let appliesCurrency: Bool

    /// Without `appliesCurrency`, `--currency` is left for the command to use in its own way.
    init(
        _ invocation: Invocation, output: Path? = nil, includesDrafts: Bool = false,
        appliesCurrency: Bool = true
    ) {
        self.invocation = invocation
        self.output = output
        self.includesDrafts = includesDrafts
        self.appliesCurrency = appliesCurrency
    }

    /// The file that `--config` names, or else the default one. It need not exist.
    var settingsFile: Path {
        guard let name = invocation[flags.config]?.text else { return root / Settings.fileName }
        let inRoot = root / name
        return inRoot.exists ? inRoot : environment.workingFolder / name
    }

    /// Reads the settings afresh. The site reports to `ownLog`, or else to the invocation's.
    func load(log ownLog: DiagnosticLog? = nil) throws -> Site {
        let log = ownLog ?? invocation.log
        let given = try SettingFlags(invocation)
        var settings = try readSettings(log: log)
        if let database = invocation[flags.database] {
            let listed = settings.databases.first { $0.path.resolved == database.resolved }
            settings.databases = [listed ?? Database(database)]
        }
        if let output { settings.output = output }
        if appliesCurrency, let currency = given.currency { settings.currency = currency }

        let zone = given.zone ?? settings.zone ?? environment.machineZone
        var site = Site(
            settings: settings, today: given.today ?? environment.today(in: zone), zone: zone,
            workingFolder: environment.workingFolder, log: log)
        site.includesDrafts = includesDrafts
        return site
    }

    private var environment: Environment { invocation.environment }

    private var root: Path { invocation[flags.root] ?? environment.workingFolder }

    /// A site needs no settings file, unless there is a sign that it was meant to have one.
    private func readSettings(log: DiagnosticLog) throws -> Settings {
        guard root.isFolder else {
            throw Diagnostic("there is no folder at \(environment.name(of: root))")
        }
        let file = settingsFile
        if file.exists {
            let home = environment.variables["HOME"].map { Path($0) }
            return try SettingsReader.read(
                file, from: environment.workingFolder, home: home, log: log)
        }
        if invocation[flags.config] != nil {
            throw Diagnostic("there is no settings file at \(environment.name(of: file))")
        }
        if let nearMiss = Self.nearMisses.first(where: { (file.parent / $0).exists }) {
            throw Diagnostic(
                "\(nearMiss) is not read",
                hint: "rename it to \(Settings.fileName), or name it with --config")
        }
        return Settings(defaultsFor: file)
    }
}
