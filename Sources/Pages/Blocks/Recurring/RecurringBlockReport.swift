import Reports

/// The recurring payments that the block's part is about.
struct RecurringBlockReport: BlockReport {
    let part: RecurringBlock.Part
    let payments: RecurringReport

    var foundNothing: Bool { payments.running.isEmpty && payments.stopped.isEmpty }

    init(_ source: BlockRows, part: RecurringBlock.Part) {
        let all = RecurringReport(source.rows, during: source.selection.period, in: source.context)
        self.part = part
        payments =
            switch part {
            case .all: all
            case .rises: all.recentRises
            case .due: all.due(from: source.context.today)
            }
    }

    func view(on canvas: BlockCanvas) -> any BlockView {
        RecurringView(report: self, canvas: canvas)
    }
}
