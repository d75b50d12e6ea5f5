import Store
import Support

/// `edit`: corrections, which later imports and rules leave alone. All of the rows get them, or none
/// if one id is unknown.
struct EditCommand: Command {
    let name = "edit"
    let operands = Operands.list(of: "ID", atLeast: 1)
    let summary = "Change rows of the store; what is set here wins over rules"
    let examples = [
        "expense-site edit 42 43 57 --category Gifts --no-business",
        "expense-site edit 42 --notes ''",
    ]

    let amount = TextFlag(
        "amount", "AMOUNT", help: "in the row's own currency; negative for a refund")
    let payee = TextFlag("name", "NAME", help: "who was paid")
    let rowFlags = RowFlags()

    func run(_ invocation: Invocation) throws {
        let siteStore = try SiteStore(invocation)
        let ids = Set(try invocation.operands.map(siteStore.rowID)).sorted()
        var changes = try rowFlags.changes(in: invocation, amount: invocation[amount]?.text)
        changes.name = invocation[payee]?.text
        let receipt = invocation[rowFlags.receipt]
        guard !changes.isEmpty || receipt != nil else {
            throw UsageError(
                "say what to change", hint: "as in: expense-site edit \(ids[0]) --category Food")
        }

        try siteStore.make(changes) {
            try siteStore.change { store in
                try ids.map { id in
                    let row = try changes.applied(to: store.row(id))
                    try store.update(id, to: row)
                    let isJoined = try changes.category != nil && store.splits.remove(id)
                    let attached = try siteStore.attach(receipt, toID: id, in: store)
                    let summary = RowDescription(of: row, id: id).summary + attached
                    return "Changed \(summary)" + (isJoined ? ", which is no longer split" : "")
                }
            }
        }
    }
}
