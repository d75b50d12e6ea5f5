import Ledger
import Reports

/// The rows without a category added up, beside the total of all.
struct UncategorizedReport: BlockReport {
    let tally: Tally
    let whole: Int

    var foundNothing: Bool { tally.count == 0 }

    init(_ source: BlockRows) {
        let categories = source.ledger.coded(.category)
        let blank = source.rows.filter { categories.strings.isBlank(categories.codes[$0]) }
        tally = Tally(blank, in: source.ledger)
        whole = source.ledger.total(of: source.rows)
    }

    func view(on canvas: BlockCanvas) -> any BlockView {
        UncategorizedView(report: self, canvas: canvas)
    }
}
