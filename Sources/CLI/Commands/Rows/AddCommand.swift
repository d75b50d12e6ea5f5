import Store

/// `add`: one row that is on no statement, such as a payment in cash.
struct AddCommand: Command {
    let name = "add"
    let operands = Operands.exactly("AMOUNT", "NAME")
    let summary = "Add one row to the store, dated today unless told otherwise"
    let examples = [
        "expense-site add 4.50 'Market stall' --category Food --account Cash",
        "expense-site add -20 'Thread & Co' --notes returned",
    ]

    let rowFlags = RowFlags()

    func run(_ invocation: Invocation) throws {
        let amount = invocation.operands[0]
        let payee = invocation.operands[1]
        let siteStore = try SiteStore(invocation)
        let changes = try rowFlags.changes(in: invocation, amount: amount)

        try siteStore.make(changes) {
            try siteStore.changeOrStart { store in
                let currency = try store.usualCurrency(siteCurrency: siteStore.siteCurrency)
                let row = try changes.newRow(
                    named: payee, today: siteStore.today, usualCurrency: currency)
                let id = try store.insert(row)
                let attached = try siteStore.attach(
                    invocation[rowFlags.receipt], toID: id, in: store)
                return ["Added " + RowDescription(of: row, id: id).summary + attached]
            }
        }
    }
}
