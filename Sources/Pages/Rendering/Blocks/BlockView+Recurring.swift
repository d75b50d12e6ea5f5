import Ledger
import Markup
import Reports

extension BlockView {
    func recurring(_ payments: [RecurringPayment]) -> Presentation {
        let active = payments.filter { $0.nextDay != nil }
        let stopped = payments.filter { $0.nextDay == nil }.sorted { $0.lastDay > $1.lastDay }
        let yearly = active.reduce(0) { $0 + $1.yearlyCost }
        let values: TemplateValue = [
            "payments": .list(active.map(payment)), "stopped": .list(stopped.map(payment)),
            "hasPayments": .flag(!active.isEmpty),
            "hasStopped": .flag(!stopped.isEmpty), "count": .text(formats.count(active.count)),
            "yearlyCost": .text(formats.money(yearly)),
            "monthlyCost": .text(formats.money(yearly.roundedDivided(by: 12))),
        ]
        switch block.definition.extract {
        case .rises: return ("recurring-rises", "Price rises", values)
        case .due: return ("recurring-due", "Due in the next 30 days", values)
        default: return ("recurring", nil, values)
        }
    }

    private func payment(_ payment: RecurringPayment) -> TemplateValue {
        let next =
            block.definition.extract == .due ? payment.dueDay(from: context.today) : payment.nextDay
        let priceChange = payment.lastChange.map {
            change(from: $0.from, to: $0.to).merging(["date": .text(formats.day.text($0.day))])
        }
        return [
            "name": .text(payment.name), "interval": .text(payment.interval.unit.rawValue + "ly"),
            "price": .text(formats.money(payment.price)),
            "varies": .flag(payment.varies), "yearlyCost": .text(formats.money(payment.yearlyCost)),
            "count": .text(formats.count(payment.rows.count)),
            "lastDate": .text(formats.day.text(payment.lastDay)),
            "nextDate": TemplateValue(next.map(formats.day.text)),
            "change": priceChange ?? .null,
        ]
    }
}
