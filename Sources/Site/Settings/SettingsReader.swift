import Bookkeeping
import Ledger
import Markup
import Pages
import Publishing
import Readers
import Support

/// Turns the keys of a settings file, and of those that it extends, into `Settings`.
package struct SettingsReader {
    static let keys = [
        "extends", "title", "database", "content", "output", "builtInPages", "currency", "locale",
        "language", "words", "logo",
        "timezone", "yearStarts", "monthStarts", "weekStarts", "highlightAbove", "variables",
        "rates", "source",
        "budgets", "rules", "fields", "infer", "merchants", "balances", "accounts", "publish",
    ]
    private static let sourceKeys = ["table", "query", "dates", "amounts", "spending", "decimal"]
    static let nestedKeys = ["source": sourceKeys, "publish": PublishSettings.keys]

    private let files: SettingsFiles
    private let keys: Keys

    private var log: DiagnosticLog { keys.log }

    /// Messages name files as seen from `folder`, and `~` in a path stands for `home`. Logs every
    /// fault before it throws.
    package static func read(
        _ file: Path, from folder: Path, home: Path?, log: DiagnosticLog
    ) throws -> Settings {
        try log.failingOnErrors { log in
            var files = SettingsFiles(folder: folder, home: home, log: log)
            let keys = try files.read(file)
            return SettingsReader(files: files, keys: keys).settings(of: file)
        }
    }

    private func settings(of file: Path) -> Settings {
        var settings = Settings(defaultsFor: file)
        settings.sources = files.paths
        set(&settings.title, "title") { try $0.text().text }
        set(&settings.databases, "database", databases)
        set(&settings.content, "content", contentFolder)
        set(&settings.output, "output", files.path)
        set(&settings.usesBuiltInPages, "builtInPages") { try $0.flag() }
        set(&settings.currency, "currency") { try $0.word().currency() }
        set(&settings.statedLocale, "locale") { try $0.word().locale() }
        set(&settings.language, "language") { try $0.choice("language") }
        settings.words = keys["words"]
        let staticFiles = settings.staticFiles
        set(&settings.logo, "logo") { try logo($0, orIn: staticFiles) }
        set(&settings.zone, "timezone") { try $0.word().timeZone() }
        set(&settings.calendar.yearStart, "yearStarts") { try $0.yearStart() }
        set(&settings.calendar.monthStart, "monthStarts") { try $0.monthStart() }
        set(&settings.calendar.weekStart, "weekStarts") { try $0.choice("weekday") }
        set(&settings.highlightAbove, "highlightAbove") { try $0.number() }
        set(&settings.variables, "variables") { try $0.variables() }
        set(&settings.rates, "rates", rates)
        set(&settings.source, "source", source)
        set(&settings.inference, "infer", inference)
        set(&settings.merchants, "merchants", merchantsFile)
        set(&settings.showsBalances, "balances") { try $0.flag() }
        set(&settings.accounts, "accounts") { node in
            try node.entries().map { try AccountDefinition($0, log: log) }
        }
        let receipts = settings.receipts
        set(&settings.fields, "fields") { node in
            try log.attemptAll(node.entries()) {
                try FieldDefinition($0, files: files, receipts: receipts, log: log)
            }
        }
        set(&settings.publishing, "publish") { node in
            try PublishSettings(node, replacing: files.replacedPublishing, log: log)
        }
        settings.rules = keys.list("rules", RuleReader(log: log).rule) ?? []
        settings.budgets = keys.list("budgets") { try BudgetDefinition($0, log: log) } ?? []
        return settings
    }

    /// A key that is absent or faulty leaves the default.
    private func set<Setting>(
        _ setting: inout Setting, _ key: String, _ decode: (YAMLNode) throws -> Setting
    ) {
        if let value = keys.read(key, decode) { setting = value }
    }

    /// One or a list, each a path or a mapping.
    private func databases(_ node: YAMLNode) throws -> [Database] {
        var databases: [Database] = []
        for item in node.items {
            let database = try database(item)
            if databases.contains(where: { $0.path.resolved == database.path.resolved }) {
                throw Diagnostic("this database is listed twice", at: item.span)
            }
            if databases.contains(where: { $0.name == database.name }) {
                throw Diagnostic(
                    "two databases are called \(database.name.quoted)", at: item.span,
                    hint: "give one another name: {path: FILE, name: NAME}")
            }
            databases.append(database)
        }
        guard !databases.isEmpty else { throw Diagnostic("name a database", at: node.span) }
        return databases
    }

    private func database(_ node: YAMLNode) throws -> Database {
        guard case .mapping = node.content else { return Database(try files.path(node)) }
        let keys = try Keys(node, known: ["path", "name", "source"], log: log)
        return Database(
            try files.path(keys.require("path", example: "partner.sqlite")),
            name: keys.read("name") { try $0.word().text }, source: keys.read("source", source))
    }

    /// A site needs no folder of pages, but one that is named and missing is likely a slip.
    private func contentFolder(_ node: YAMLNode) throws -> Path {
        let content = try files.path(node)
        if !content.isFolder, content.name != "content" {
            log.warn(
                "there is no folder at \(content.shown(from: files.folder))", at: node.span,
                hint: "make it, and put reports in it")
        }
        return content
    }

    private func logo(_ node: YAMLNode, orIn staticFiles: Path) throws -> Path {
        let candidates = [try files.path(node), staticFiles / (try node.text().text)]
        guard let file = candidates.first(where: \.isFile) else {
            throw Diagnostic(
                "there is no file at \(candidates[0].shown(from: files.folder))", at: node.span)
        }
        guard file.name.mediaType.hasPrefix("image/") else {
            throw Diagnostic(
                "a logo must be a picture, such as an SVG or a PNG file", at: node.span)
        }
        return file
    }

    /// The path of a file, or a rate for each currency.
    private func rates(_ node: YAMLNode) throws -> Settings.Rates {
        if case .scalar = node.content {
            let file = try files.path(node)
            guard file.isFile else {
                throw Diagnostic("there is no file of rates at \(file.string)", at: node.span)
            }
            return .file(file)
        }
        let quotes = try node.entries().map { entry in
            let currency = try entry.key.currency()
            let rate = try entry.value.number()
            guard rate > Fraction(0) else {
                throw Diagnostic("a rate must be above zero", at: entry.value.span)
            }
            return ExchangeRates.Quote(code: currency.code, rate: rate)
        }
        return .fixed(ExchangeRates(quotes))
    }

    private func source(_ node: YAMLNode) throws -> SourceSettings {
        let keys = try Keys(node, known: Self.sourceKeys, log: log)
        var source = SourceSettings()
        source.table = keys.read("table") { try $0.word() }
        source.query = keys.read("query") { try $0.text() }
        source.options = ReadingOptions(
            dates: keys.read("dates") { try $0.choice("way to read dates called") },
            amounts: keys.read("amounts") { try $0.choice("unit") },
            spending: keys.read("spending") { try $0.choice("sign") },
            decimal: keys.read("decimal") { try $0.word().decimalMark() })
        if let table = source.table, source.query != nil {
            throw Diagnostic("give a table or a query, not both", at: table.span)
        }
        return source
    }

    /// True, false, or what to infer.
    private func inference(_ node: YAMLNode) throws -> Inference {
        if let isOn = try? node.flag() { return isOn ? .everything : .nothing }
        let words = try node.items.map { try $0.word() }.flatMap { word in
            word.text.split(separator: ",").map { SourceText(String($0).trimmed, at: word.span) }
        }
        return Inference(try words.map { try $0.choice("thing to infer called") })
    }

    /// One that is named and missing may be a slip, or be for `review` to start.
    private func merchantsFile(_ node: YAMLNode) throws -> Path {
        let file = try files.path(node)
        if !file.exists, file.name != "merchants.csv" {
            log.warn(
                "there is no file at \(file.shown(from: files.folder))", at: node.span,
                hint: "expense-site review makes it")
        }
        return file
    }
}
