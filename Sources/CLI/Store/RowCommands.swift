import Ledger
import Pages
import Readers
import Site
import Store
import Support

extension Command {
    private static let rowFlags = [
        Flag("date", "DATE", help: "written 2025-03-05"),
        Flag("category", "PATH", help: "such as Food:Coffee"),
        Flag("notes", "TEXT", help: "a note"),
        Flag("business", help: "a business expense"), Flag("no-business", help: "a personal one"),
        Flag("account", "NAME", help: "such as Cash"),
        Flag("tag", "TAG", repeats: true, help: "a tag; together they replace the row's"),
        Flag("kind", choices: Kind.allCases.map(\.rawValue), help: "the kind of row"),
    ]

    static let add = Command(
        name: "add", operands: "AMOUNT NAME", operandCount: 2...2,
        summary: "Add one row to the store, dated today unless told otherwise",
        examples: [
            "expense-site add 4.50 'Market stall' --category Food --account Cash",
            "expense-site add -20 'Thread & Co' --notes returned",
        ],
        flags: rowFlags
    ) { invocation in
        let site = try invocation.storeSite()
        let changes = try RowChanges(invocation, amount: invocation.operands[0], name: nil)
        let (id, row) = try invocation.changeStore(of: site) { store in
            let currency = try site.usualCurrency(in: store)
            var row = StoredRow(
                day: site.today, amount: 0, currency: currency,
                name: invocation.operands[1].normalized)
            row.kind = .expense
            try changes.apply(to: &row)
            row.pinned = row.pinned.subtracting([.amount, .date]).union([.name])
            return (try store.insert(row), row)
        }
        try invocation.environment.output.write("Added " + row.summary(id: id) + "\n")
    }

    static let edit = Command(
        name: "edit", operands: "ID", operandCount: 1...1,
        summary: "Change one row of the store; what is set here wins over rules",
        examples: [
            "expense-site edit 42 --category Gifts --no-business",
            "expense-site edit 42 --notes ''",
        ],
        flags: [
            Flag("amount", "AMOUNT", help: "as pages show it"),
            Flag("name", "NAME", help: "who was paid"),
        ]
            + rowFlags
    ) { invocation in
        let id = try rowID(invocation.operands[0])
        let changes = try RowChanges(
            invocation, amount: invocation.text("amount")?.text, name: invocation.text("name")?.text
        )
        guard (rowFlags.map(\.name) + ["amount", "name"]).contains(where: invocation.has) else {
            throw UsageError(
                "say what to change", hint: "as in: expense-site edit \(id) --category Food")
        }
        let site = try invocation.storeSite()
        let row = try site.changeStore(isTrial: !site.settings.database.exists) { store in
            var row = try store.row(id)
            try changes.apply(to: &row)
            try store.update(id, to: row)
            return row
        }
        try invocation.environment.output.write("Changed " + row.summary(id: id) + "\n")
    }

    static let delete = Command(
        name: "delete", operands: "ID...", operandCount: 1...Int.max,
        summary: "Remove rows from the store, printing how to add them again",
        examples: ["expense-site delete 42 43"]
    ) { invocation in
        let ids = Set(try invocation.operands.map(rowID)).sorted()
        let site = try invocation.storeSite()
        let ledger = site.rowsIfReadable()?.ledger
        let income = Set(
            ledger.map { ledger in
                ledger.rows(of: .income).compactMap { ledger[.id][$0].number?.whole }
            } ?? [])
        let lines = try site.changeStore(isTrial: !site.settings.database.exists) { store in
            try ids.map { id in
                var row = try store.row(id)
                if row.kind == nil, income.contains(id) { row.kind = .income }
                try store.delete(id)
                return "Deleted \(row.summary(id: id))\n  \(row.commandToAdd)\n"
            }
        }
        try invocation.environment.output.write(lines.joined())
    }

    private static func rowID(_ text: String) throws -> Int {
        guard let id = Int(text) else {
            throw UsageError(
                "\(text.quoted) is not an id", hint: "expense-site query --kind all lists the ids")
        }
        return id
    }
}
