import Ledger
import Site
import Support

/// `init`: the files of a new site, or more of them for one that is under way.
struct InitCommand: Command {
    let name = "init"
    let operands = Operands.optional("DIR")
    let summary = "Start a site, overwriting nothing"
    let examples = [
        "expense-site init --demo demo",
        "expense-site init --database ~/money.sqlite",
        "expense-site init --templates",
    ]

    let demo = Switch("demo", help: "add an invented household and example reports")
    let language = ValueFlag(
        "language", choices: Language.allCases, help: "of the site's own words")
    let pages = Switch("pages", help: "write the built-in pages, to edit")
    let templates = Switch("templates", help: "write the built-in theme, to edit")

    func run(_ invocation: Invocation) throws {
        let environment = invocation.environment
        let site = try newSite(from: invocation)
        if site.wouldMixDemoWithRealData {
            throw Diagnostic(
                """
                \(environment.name(of: site.database)) exists, \
                and the demo must not mix with real data
                """,
                hint: "give it a folder of its own: expense-site init --demo demo")
        }
        if let language = site.language, site.settingsFile.exists {
            invocation.log.warn(
                "\(environment.name(of: site.settingsFile)) is there already, and stays as it is",
                hint: "add this line to it:\nlanguage: \(language.rawValue)")
        }
        let report = try site.write().map { file in
            "\(file.wasThere ? "Kept" : "Wrote") \(environment.name(of: file.path))"
        }
        invocation.say(report + ["Next: \(nextCommand(for: site, in: environment))"])
    }

    private func newSite(from invocation: Invocation) throws -> NewSite {
        let environment = invocation.environment
        let common = CommonFlags()
        let given = try SettingFlags(invocation)
        let root = invocation[common.root] ?? environment.workingFolder
        let folder = root / (invocation.operands.first ?? ".")
        let zone = given.zone ?? environment.machineZone
        let household = Household(
            today: given.today ?? environment.today(in: zone), currency: given.currency ?? .usd)
        return NewSite(
            folder: folder,
            settingsName: invocation[common.config]?.text ?? Settings.fileName,
            database: invocation[common.database] ?? folder / Settings.databaseName,
            zone: zone,
            currency: given.currency,
            language: try invocation[language],
            demo: invocation[demo] ? household : nil,
            includesPages: invocation[pages],
            includesTemplates: invocation[templates])
    }

    private func nextCommand(for site: NewSite, in environment: Environment) -> String {
        let step = site.database.exists ? "serve --open" : "import STATEMENT.csv --account NAME"
        guard site.folder != environment.workingFolder else { return "expense-site \(step)" }
        return "expense-site \(step) --root \(environment.name(of: site.folder).shellQuoted)"
    }
}
