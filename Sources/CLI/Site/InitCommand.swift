import BuiltIn
import Foundation
import Ledger
import Pages
import Support

extension Command {
    static let initialize = Command(
        name: "init", operands: "[DIR]", operandCount: 0...1,
        summary: "Start a site, overwriting nothing",
        examples: [
            "expense-site init --demo demo", "expense-site init --database ~/money.sqlite",
            "expense-site init --templates",
        ],
        flags: [
            Flag("demo", help: "add an invented household and example reports"),
            Flag("pages", help: "write the built-in pages, to edit"),
            Flag("templates", help: "write the built-in theme, to edit"),
        ]
    ) { invocation in
        try NewSite(invocation).write()
    }
}

private struct NewSite {
    private let invocation: Invocation
    private let folder: Path
    private let settingsName: String
    private let database: Path
    private let currency: Currency?
    private let zone: TimeZone
    private let today: Day
    private let isDemo: Bool

    init(_ invocation: Invocation) throws {
        let given = try invocation.flagSettings()
        self.invocation = invocation
        isDemo = invocation.has("demo")
        folder = invocation.root / (invocation.operands.first ?? ".")
        settingsName = invocation.text("config")?.text ?? Settings.fileName
        database = invocation.path("database") ?? folder / Settings.databaseName
        currency = given.currency ?? (isDemo ? .usd : nil)
        zone = given.zone ?? invocation.environment.machineZone
        today = given.today ?? invocation.today(in: zone)
    }

    func write() throws {
        if isDemo, database.exists, !(folder / "content/coffee.md").exists {
            throw Diagnostic(
                "\(name(of: database)) exists, and the demo must not mix with real data",
                hint: "give it a folder of its own: expense-site init --demo demo")
        }
        var report = try files.sorted { $0.key < $1.key }.map { path, text in
            try createIfMissing(folder / path) { try $0.create(Array(text.utf8)) }
        }
        if isDemo {
            report.append(
                try createIfMissing(
                    database, Household(today: today, currency: currency ?? .usd).write))
        }
        let next = database.exists ? "serve --open" : "import STATEMENT.csv --account NAME"
        let root =
            folder == invocation.environment.workingFolder
            ? "" : " --root " + name(of: folder).shellQuoted
        invocation.say(report + ["Next: expense-site \(next)\(root)"])
    }

    /// The text of each file, by its path in the site.
    private var files: [String: String] {
        var starter = BuiltIn.files(in: "resources/starter")
        let ignored = starter.removeValue(forKey: "gitignore.txt")
        // A site that is under way gets the files that were asked for, but no first report.
        var files =
            isDemo
            ? BuiltIn.files(in: "resources/demo") : (folder / settingsName).exists ? [:] : starter
        let settings = files.removeValue(forKey: Settings.fileName)
        files[settingsName] = settings?.replacing("# (own settings)", with: ownSettings)
        files[".gitignore"] = ignored
        for (flag, source) in [("pages", "content"), ("templates", "templates")]
        where invocation.has(flag) {
            for (path, text) in BuiltIn.files(in: source) { files["\(source)/\(path)"] = text }
        }
        return files
    }

    private var ownSettings: String {
        """
        database: \(database.resolved.shown(from: (folder / settingsName).parent.resolved).jsonQuoted)
        timezone: \(zone.identifier)
        \(currency.map { "currency: " + $0.code } ?? "# currency: USD    # without this, the database's own or its commonest")
        """
    }

    /// Returns a line for the report.
    private func createIfMissing(_ file: Path, _ write: (Path) throws -> Void) throws -> String {
        guard file.status(followingLinks: false) == nil else { return "Kept \(name(of: file))" }
        try file.parent.createFolder()
        try write(file)
        return "Wrote \(name(of: file))"
    }

    private func name(of path: Path) -> String {
        path.shown(from: invocation.environment.workingFolder)
    }
}
