import Store
import Support

/// `edit`: corrections to one row, which later imports and rules leave alone.
struct EditCommand: Command {
    let name = "edit"
    let operands = Operands.exactly("ID")
    let summary = "Change one row of the store; what is set here wins over rules"
    let examples = [
        "expense-site edit 42 --category Gifts --no-business",
        "expense-site edit 42 --notes ''",
    ]

    let amount = TextFlag("amount", "AMOUNT", help: "as pages show it")
    let payee = TextFlag("name", "NAME", help: "who was paid")
    let rowFlags = RowFlags()

    func run(_ invocation: Invocation) throws {
        let id = try RowID.read(invocation.operands[0])
        var changes = try rowFlags.changes(in: invocation, amount: invocation[amount]?.text)
        changes.name = invocation[payee]?.text
        guard !changes.isEmpty else {
            throw UsageError(
                "say what to change", hint: "as in: expense-site edit \(id) --category Food")
        }

        let changed = try SiteStore(invocation).change { store in
            let row = try changes.applied(to: store.row(id))
            try store.update(id, to: row)
            return RowDescription(of: row, id: id)
        }
        try invocation.print(["Changed \(changed.summary)"])
    }
}
