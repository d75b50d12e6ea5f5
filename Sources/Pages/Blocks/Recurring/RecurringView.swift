import Ledger
import Markup
import Reports

/// What the three templates of recurring payments receive, which is the same for each.
struct RecurringView: BlockView {
    let report: RecurringBlockReport
    let canvas: BlockCanvas

    private var formats: Formats { canvas.formats }
    private var words: Words { canvas.words }

    var template: String {
        switch report.part {
        case .all: "recurring"
        case .rises: "recurring-rises"
        case .due: "recurring-due"
        }
    }

    var defaultTitle: String? {
        switch report.part {
        case .all: nil
        case .rises: words["priceRises"]
        case .due: words["dueSoon"]
        }
    }

    var emptyMessage: String? { words["noRecurringPayments"] }

    var values: TemplateValue {
        let payments = report.payments
        return [
            "payments": .list(payments.running.map(values)),
            "stopped": .list(payments.stopped.map(values)),
            "hasPayments": .flag(!payments.running.isEmpty),
            "hasStopped": .flag(!payments.stopped.isEmpty),
            "count": .text(formats.count(payments.running.count)),
            "stillDue": TemplateValue(
                payments.stillDue(in: canvas.source.context).map { formats.money($0.total) }),
            "yearlyCost": .text(formats.money(payments.yearlyCost)),
            "monthlyCost": .text(formats.money(payments.monthlyCost)),
        ]
    }

    private func values(of line: RecurringReport.Line) -> TemplateValue {
        let payment = line.payment
        let lastDate = formats.day.text(payment.lastDay)
        let priceChange = payment.lastChange.map { change in
            canvas.values(of: Change(from: change.from, to: change.to))
                .merging(["date": .text(formats.day.text(change.day))])
        }
        return [
            "name": .text(payment.name),
            "interval": .text(words["interval.\(payment.interval.rawValue)"]),
            "price": .text(formats.money(payment.price)),
            "varies": .flag(payment.varies),
            "yearlyCost": .text(formats.money(payment.yearlyCost)),
            "count": .text(formats.count(payment.rows.count)),
            "lastDate": .text(lastDate),
            "lastPaid": .text(
                canvas.labels.counted("lastPaid", payment.rows.count, ["date": lastDate])),
            "nextDate": TemplateValue(line.nextDay.map(formats.day.text)),
            "nextDay": TemplateValue(line.nextDay.map(formats.dayAndMonth.text)),
            "change": priceChange ?? .null,
        ]
    }
}
