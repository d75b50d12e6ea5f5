import Reports

/// The rows added up, beside the earlier total if there is one.
struct SummaryReport: BlockReport {
    let tally: Tally
    let change: Change?

    init(_ source: BlockRows) {
        tally = Tally(source.rows, in: source.ledger)
        change = source.baseline?.change(to: source.rows, in: source.ledger)
    }

    func view(on canvas: BlockCanvas) -> any BlockView { SummaryView(report: self, canvas: canvas) }
}
