import Ledger
import Readers
import Site
import Store

/// `delete`: all of the rows, or none if one id is unknown.
struct DeleteCommand: Command {
    let name = "delete"
    let operands = Operands.list(of: "ID", atLeast: 1)
    let summary = "Remove rows from the store, printing how to add them again"
    let examples = ["expense-site delete 42 43"]

    func run(_ invocation: Invocation) throws {
        let siteStore = try SiteStore(invocation)
        let ids = Set(try invocation.operands.map(siteStore.rowID)).sorted()
        let incomeIDs = idsShownAsIncome(in: siteStore)

        let deleted = try siteStore.change { store in
            try ids.map { id in
                var row = try store.row(id)
                if row.kind == nil, incomeIDs.contains(id) { row.kind = .income }
                let receipt = try siteStore.receipt(ofID: id, in: store)
                try store.delete(id)
                return RowDescription(of: row, id: id, receipt: receipt)
            }
        }
        for row in deleted {
            try invocation.print(["Deleted \(row.summary)", "  \(row.commandToAdd)"])
        }
    }

    /// Most imported rows leave their kind to each build. Added again by hand, income would become
    /// a refund unless the command says what it is.
    private func idsShownAsIncome(in siteStore: SiteStore) -> Set<Int> {
        guard let ledger = siteStore.rowsIfReadable()?.ledger else { return [] }
        let ids = ledger[.id]
        return Set(ledger.rows(of: .income).compactMap { row in ids[row].number?.floor.whole })
    }
}
