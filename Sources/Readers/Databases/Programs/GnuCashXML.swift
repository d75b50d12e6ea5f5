import Support

/// Copies a GnuCash book from XML into the tables that GnuCash keeps in SQLite, as far as `GnuCash`
/// reads them. So both forms of a book are understood by the same queries.
struct GnuCashXML {
    private static let columnsByTable = [
        "books": ["root_account_guid"],
        "commodities": ["guid PRIMARY KEY", "namespace", "mnemonic"],
        "accounts": ["guid PRIMARY KEY", "name", "account_type", "commodity_guid", "parent_guid"],
        "transactions": ["guid PRIMARY KEY", "currency_guid", "post_date", "description"],
        "splits": [
            "guid", "tx_guid", "account_guid", "memo", "value_num", "value_denom", "quantity_num",
            "quantity_denom",
        ],
        "slots": ["obj_guid", "name", "string_val", "int64_val", "gdate_val"],
        "prices": ["commodity_guid", "currency_guid", "date", "value_num", "value_denom"],
    ]

    private var insertions: [String: PreparedStatement] = [:]
    private var hasRoot = false

    static func recognises(_ start: some Collection<UInt8>) -> Bool {
        String(decoding: start.prefix(512), as: UTF8.self).contains("<gnc-v2")
    }

    /// Writes a new database at `path`. `name` is what messages call the book.
    static func copy(_ xml: [UInt8], named name: String, to path: Path) throws {
        let connection = try Connection(path, access: .write)
        try connection.execute("PRAGMA synchronous = OFF; BEGIN")
        var book = try GnuCashXML(makingTablesIn: connection)
        do {
            try XMLElementReader.read(xml, wanted: ["account", "transaction", "price"]) {
                try book.add($0)
            }
            guard book.hasRoot else { throw Diagnostic("it has no root account") }
        } catch let fault as Diagnostic {
            throw Diagnostic(
                "\(name): \(fault.message)", hint: "open it in GnuCash, and save it again")
        }
        try connection.execute("CREATE INDEX splits_by_transaction ON splits (tx_guid); COMMIT")
    }

    private init(makingTablesIn connection: Connection) throws {
        for (table, columns) in Self.columnsByTable {
            try connection.execute("CREATE TABLE \(table) (\(columns.joined(separator: ", ")))")
            let places = columns.map { _ in "?" }.joined(separator: ", ")
            // A commodity is added wherever it is named.
            let verb = table == "commodities" ? "INSERT OR IGNORE" : "INSERT"
            insertions[table] = try PreparedStatement(
                "\(verb) INTO \(table) VALUES (\(places))", on: connection)
        }
    }

    private mutating func add(_ element: Element) throws {
        switch element.name {
        case "account": try add(account: element)
        case "transaction": try add(transaction: element)
        default: try add(price: element)
        }
    }

    private mutating func add(account: Element) throws {
        let id = SQLValue.text(account.text(at: "id"))
        let type = account.text(at: "type")
        // The book's own root comes before that of the scheduled transactions.
        if type == "ROOT", !hasRoot {
            hasRoot = true
            try insert([id], into: "books")
        }
        try insert(
            [
                id, .text(account["name"]?.text), .text(type), try commodity(account["commodity"]),
                .text(account.text(at: "parent")),
            ], into: "accounts")
    }

    private func add(transaction: Element) throws {
        let id = SQLValue.text(transaction.text(at: "id"))
        let slots = transaction["slots"]?.children ?? []
        let posted = transaction.text(at: "date-posted/date").map(Self.stamp)
        try insert(
            [
                id, try commodity(transaction["currency"]), .text(posted),
                .text(transaction["description"]?.text),
            ], into: "transactions")
        for slot in slots {
            let value = slot["value"]?.text
            let number = value.flatMap { Int($0.trimmed) }
            let day = slot.text(at: "value/gdate")
            try insert(
                [id, .text(slot.text(at: "key")), .text(value), .integer(number), .text(day)],
                into: "slots")
        }
        for split in transaction["splits"]?.children ?? [] {
            let texts: [SQLValue] = [
                .text(split.text(at: "id")), id, .text(split.text(at: "account")),
                .text(split["memo"]?.text),
            ]
            let amounts = try fraction("value", of: split) + fraction("quantity", of: split)
            try insert(texts + amounts, into: "splits")
        }
    }

    /// As SQLite has it, which is in UTC. Old versions wrote local time, where the day is plain.
    private static func stamp(_ written: String) -> String {
        written.hasSuffix("+0000") ? String(written.prefix(19)) : written.prefix(10) + " 10:59:00"
    }

    private func add(price: Element) throws {
        let quote: [SQLValue] = [
            try commodity(price["commodity"]), try commodity(price["currency"]),
            .text(price.text(at: "time/date")),
        ]
        try insert(quote + fraction("value", of: price), into: "prices")
    }

    /// Adds it to its table, and returns its key there.
    private func commodity(_ element: Element?) throws -> SQLValue {
        guard let space = element?.text(at: "space"), let symbol = element?.text(at: "id") else {
            return .text(nil)
        }
        let key = SQLValue.text("\(space):\(symbol)")
        try insert([key, .text(space), .text(symbol)], into: "commodities")
        return key
    }

    /// The numerator and the denominator of a child such as `-1793/100`.
    private func fraction(_ name: String, of element: Element) throws -> [SQLValue] {
        let text = element.text(at: name) ?? ""
        let parts = text.split(separator: "/").map { Int($0) }
        guard parts.count == 2, !parts.contains(nil) else {
            throw Diagnostic("\(text.quoted) near line \(element.line) is not an amount")
        }
        return parts.map(SQLValue.integer)
    }

    private func insert(_ values: [SQLValue], into table: String) throws {
        try insertions[table]?.bind(values)
        _ = try insertions[table]?.step()
    }
}
