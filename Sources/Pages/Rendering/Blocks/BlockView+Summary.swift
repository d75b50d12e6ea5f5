import Ledger
import Markup
import Reports

extension BlockView {
    func summary(addingTo data: inout RowData) -> Presentation {
        data.follow(self)
        let tally = Tally(rows, in: ledger)
        let values: TemplateValue = [
            "total": .text(formats.money(tally.total)), "count": .text(formats.count(tally.count)),
            "average": .text(formats.figure(.average, of: tally, whole: tally.total)),
            "totalLabel": .text(
                block.selection.kind == .income
                    ? "Received" : block.selection.kind == .transfer ? "Moved" : "Spent"),
            "countLabel": .text(
                block.selection.kind == .income
                    ? "Payments" : block.selection.kind == .transfer ? "Transfers" : "Expenses"),
            "change": baseline?.total.map { change(from: $0, to: tally.total) } ?? .null,
        ]
        return ("summary", nil, values)
    }
}
