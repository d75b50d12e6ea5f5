import BuiltIn
import Foundation
import Ledger
import Site
import Support

/// The files that start a site. Writing them never replaces one that is there.
struct NewSite {
    struct File {
        let path: Path
        /// If so, it was left as it is.
        let wasThere: Bool
    }

    /// The line of the bundled settings that `ownSettings` replaces.
    private static let ownSettingsMarker = "# (own settings)"
    /// A folder that has this page is the demo already.
    private static let demoPage = "content/coffee.md"

    let folder: Path
    let settingsName: String
    let database: Path
    let zone: TimeZone
    let currency: Currency?
    let language: Language?
    /// Nil for a site of real data.
    let demo: Household?
    let includesPages: Bool
    let includesTemplates: Bool

    var wouldMixDemoWithRealData: Bool {
        demo != nil && database.exists && !(folder / Self.demoPage).exists
    }

    func write() throws -> [File] {
        var files: [File] = []
        for (path, text) in texts.sorted(by: { $0.key < $1.key }) {
            let file = try createIfMissing(folder / path) { try $0.create(Array(text.utf8)) }
            files.append(file)
        }
        if let demo {
            files.append(try createIfMissing(database, with: demo.write))
            files.append(try createIfMissing(folder / "receipts", with: demo.writeReceipts))
        }
        return files
    }

    /// The text of each file, by its path in the site.
    private var texts: [String: String] {
        var starter = BuiltIn.files(in: "resources/starter")
        // Hidden files are not compiled in, so this one goes by another name.
        let gitignore = starter.removeValue(forKey: "gitignore.txt")

        var texts: [String: String] = [:]
        if demo != nil {
            texts = BuiltIn.files(in: "resources/demo")
        } else if !settingsFile.exists {
            // A site that is under way gets the files that were asked for, but no first report.
            texts = starter
            // Their title and their first report are in English.
            if language ?? .en != .en {
                texts = [
                    Settings.fileName: starter[Settings.fileName]?.replacing(
                        "title:", with: "# title:") ?? ""
                ]
            }
        }
        if let settings = texts.removeValue(forKey: Settings.fileName) {
            texts[settingsName] = settings.replacing(Self.ownSettingsMarker, with: ownSettings)
        }
        texts[".gitignore"] = gitignore

        func addBuiltIn(_ source: String) {
            for (path, text) in BuiltIn.files(in: source) {
                texts["\(source)/\(path)"] = text
            }
        }
        if includesPages { addBuiltIn("content") }
        if includesTemplates { addBuiltIn("templates") }
        return texts
    }

    var settingsFile: Path { folder / settingsName }

    private var ownSettings: String {
        let databasePath = database.resolved.shown(from: settingsFile.parent.resolved)
        let currencyLine =
            if let currency = currency ?? demo?.currency {
                "currency: \(currency.code)"
            } else {
                "# currency: USD    # without this, the database's own or its commonest"
            }
        return """
            database: \(databasePath.jsonQuoted)
            timezone: \(zone.identifier)
            \(currencyLine)
            infer: true    # categories and transfers that no rule gives
            balances: true # what each account holds, and net worth
            """ + (language.map { "\nlanguage: \($0.rawValue)" } ?? "")
                + (demo.map { "\n" + $0.accountSettings } ?? "")
    }

    /// A link counts as there, even one that leads nowhere.
    private func createIfMissing(_ path: Path, with write: (Path) throws -> Void) throws -> File {
        let isThere = path.status(followingLinks: false) != nil
        if !isThere {
            try path.parent.createFolder()
            try write(path)
        }
        return File(path: path, wasThere: isThere)
    }
}
