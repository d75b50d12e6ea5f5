import BuiltIn
import Definitions
import Demo
import Diagnostics
import Files
import Foundation
import Ledger

extension Command {
    static let initialize = Command(
        name: "init", operands: "[DIR]", operandCount: 0...1, summary: "Start a site, overwriting nothing",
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
        let (environment, given) = (invocation.environment, try invocation.flagSettings())
        let folder = (invocation.path("root") ?? environment.workingFolder) / (invocation.operands.first ?? ".")
        let zone = given.zone ?? environment.machineZone
        let isDemo = invocation.has("demo")
        let database = invocation.path("database") ?? folder / "expenses.sqlite"
        if isDemo, database.exists, !(folder / "content/coffee.md").exists {
            throw Diagnostic(
                "\(database.shown(from: environment.workingFolder)) exists, and the demo must not mix with real data",
                hint: "give it a folder of its own: expense-site init --demo demo")
        }

        let starter = BuiltIn.files(in: "resources/starter")
        let settingsName = invocation.text("config")?.text ?? Settings.fileName
        var files = isDemo ? BuiltIn.files(in: "resources/demo") : starter.filter { $0.key.hasPrefix("content/") }
        let demoSettings = files.removeValue(forKey: Settings.fileName)
        files[".gitignore"] = starter["gitignore.txt"]
        let lines = [
            "database: " + database.resolved.shown(from: (folder / settingsName).parent.resolved).jsonQuoted,
            "timezone: " + zone.identifier,
            (given.currency ?? (isDemo ? .usd : nil)).map { "currency: " + $0.code }
                ?? "# currency: USD    # without this, the database's own or its commonest",
        ]
        files[settingsName] = (demoSettings ?? starter[Settings.fileName] ?? "").replacing(
            "# (own settings)", with: lines.joined(separator: "\n"))
        for (flag, source) in [("pages", "content"), ("templates", "templates")] where invocation.has(flag) {
            for (path, text) in BuiltIn.files(in: source) { files["\(source)/\(path)"] = text }
        }
        // A site that is under way gets the files that were asked for, but no first report.
        if !isDemo, (folder / settingsName).exists { files = files.filter { starter[$0.key] == nil } }

        var report: [String] = []
        func create(_ file: Path, _ write: () throws -> Void) throws {
            let isNew = file.status(followingLinks: false) == nil
            if isNew { try file.parent.createFolder() }
            if isNew { try write() }
            report.append("\(isNew ? "Wrote" : "Kept") \(file.shown(from: environment.workingFolder))")
        }
        for (path, text) in files.sorted(by: { $0.key < $1.key }) {
            try create(folder / path) { try (folder / path).create(Array(text.utf8)) }
        }
        if isDemo {
            let household = Household(
                today: given.today ?? invocation.today(in: zone), currency: given.currency ?? .usd)
            try create(database) { try household.write(to: database) }
        }
        let root =
            folder == environment.workingFolder
            ? "" : " --root " + folder.shown(from: environment.workingFolder).shellQuoted
        let next = database.exists ? "serve --open" : "import STATEMENT.csv --account NAME"
        invocation.say(report + ["Next: expense-site \(next)\(root)"])
    }
}

extension String {
    /// This text as one word for a shell.
    var shellQuoted: String {
        let isPlain = !isEmpty && allSatisfy { $0.isLetter || $0.isNumber || "-_./:,=".contains($0) }
        return isPlain ? self : "'" + replacing("'", with: #"'\''"#) + "'"
    }
}
