import Bookkeeping
import Ledger
import Markup
import Query
import Readers
import Support

extension Settings {
    static let keys = [
        "extends", "title", "database", "content", "output", "builtInPages", "currency", "locale",
        "timezone",
        "yearStarts", "weekStarts", "highlightAbove", "variables", "rates", "source", "budgets",
        "rules", "publish",
    ]
    static let sourceKeys = ["table", "query", "dates", "amounts", "spending", "decimal"]

    static let nestedKeys = ["source": sourceKeys, "publish": PublishSettings.keys]

    /// Reads `file` and those that it extends. Messages name files as seen from `folder`, and `~` stands for `home`.
    /// Logs every fault before it throws.
    package init(reading file: Path, from folder: Path, home: Path?, log: DiagnosticLog) throws {
        self.init(defaultsFor: file)
        var files = SettingsFiles(folder: folder, home: home, log: log)
        let keys = try files.read(file)
        sources = files.paths

        func set<Setting>(
            _ setting: inout Setting, _ key: String, _ decode: (YAMLNode) throws -> Setting
        ) {
            if let value = keys.read(key, decode) { setting = value }
        }
        set(&title, "title") { try $0.text().text }
        set(&database, "database", files.path)
        set(&content, "content", files.path)
        set(&output, "output", files.path)
        set(&usesBuiltInPages, "builtInPages") { try $0.flag() }
        set(&currency, "currency") { try $0.word().currency() }
        set(&locale, "locale") { try $0.word().locale() }
        set(&zone, "timezone") { try $0.word().timeZone() }
        set(&calendar.yearStart, "yearStarts") { try $0.yearStart() }
        set(&calendar.weekStart, "weekStarts") { try $0.choice("weekday") }
        set(&highlightAbove, "highlightAbove") { try $0.number() }
        set(&variables, "variables") { try $0.variables() }
        set(&rates, "rates") { try Self.rates($0, files: files) }
        set(&source, "source") { try Self.source(Keys($0, known: Self.sourceKeys, log: log)) }
        rules =
            keys.list("rules") {
                try Self.rule(Keys($0, known: ["if", "arguments", "set"], log: log))
            } ?? []
        budgets =
            keys.list("budgets") {
                try BudgetDefinition(Keys($0, known: BudgetDefinition.keys, log: log))
            } ?? []
        set(&publishing, "publish") {
            PublishSettings(try Keys($0, known: PublishSettings.keys, log: log))
        }
        publishing.replacedPredicates = files.replacedPublishing.compactMap {
            try? Keys($0, known: PublishSettings.keys, log: DiagnosticLog()).predicate()
        }
        if let node = keys["content"], !content.isFolder, content.name != "content" {
            log.warn(
                "there is no folder at \(content.shown(from: folder))", at: node.span,
                hint: "make it, and put reports in it")
        }
        try log.stopIfFailed()
    }

    private static func rates(_ node: YAMLNode, files: SettingsFiles) throws -> Rates {
        if case .scalar = node.content {
            let file = try files.path(node)
            guard file.isFile else {
                throw Diagnostic("there is no file of rates at \(file.string)", at: node.span)
            }
            return .file(file)
        }
        let quotes = try node.entries().map { code, value in
            let currency = try code.currency()
            let rate = try value.number()
            guard rate > Fraction(0) else {
                throw Diagnostic("a rate must be above zero", at: value.span)
            }
            return ExchangeRates.Quote(code: currency.code, rate: rate)
        }
        return .fixed(ExchangeRates(quotes))
    }

    private static func source(_ keys: Keys) throws -> SourceSettings {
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

    private static func rule(_ keys: Keys) throws -> Rule? {
        _ = try keys.require("if", example: "name CONTAINS[cd] 'starbucks'")
        let changes = try keys.require("set", example: "{category: Food}").entries().map {
            ($0.key, try $0.value.argument())
        }
        return keys.predicate("if").map { Rule(condition: $0, changes: changes) }
    }
}
