import Ledger
import Readers
import Store
import Support

/// `split`: one row as parts with their own categories.
struct SplitCommand: Command {
    let name = "split"
    let operands = Operands.one("ID", then: "CATEGORY=AMOUNT", atLeast: 2)
    let summary = "Divide a row of the store among categories"
    let examples = ["expense-site split 42 Groceries=30 Shopping=rest"]

    func run(_ invocation: Invocation) throws {
        let siteStore = try SiteStore(invocation)
        let id = try siteStore.rowID(invocation.operands[0])
        let requests = try invocation.operands.dropFirst().map(request)
        let lines = try siteStore.change { store in
            try store.split(id, into: requests)
            let row = try store.row(id)
            let parts = try store.splits.parts(ofID: id).enumerated().map { index, part in
                "  \(id).\(index + 1): \(row.currency.text(part.amount)) \(part.category ?? "")"
                    .printable
            }
            return ["Split \(RowDescription(of: row, id: id).summary)"] + parts
        }
        try invocation.print(lines)
    }

    /// A category may hold an equals sign, and an amount may not.
    private func request(_ operand: String) throws -> Splits.Request {
        guard let sign = operand.lastIndex(of: "=") else {
            throw UsageError(
                "\(operand.quoted) is not a part",
                hint: "write it as Groceries=30, or Shopping=rest")
        }
        let amount = String(operand[sign...].dropFirst()).trimmed
        return Splits.Request(
            category: String(operand[..<sign]), amount: amount.lowercased() == "rest" ? nil : amount
        )
    }
}
