import Ledger
import Markup
import Reports

/// What `blocks/forecast` receives: the answers, a line within its band, and what it assumes.
struct ForecastView: BlockView {
    /// Nil if there is too little to go by.
    let forecast: Forecast?
    let canvas: BlockCanvas

    private var formats: Formats { canvas.formats }
    private var words: Words { canvas.words }

    var template: String { "forecast" }

    var emptyMessage: String? {
        words[canvas.source.context.accounts.isEmpty ? "noBalances" : "noForecast"]
    }

    var values: TemplateValue {
        let heading = canvas.writtenTitle ?? words["forecast"]
        guard let forecast else { return ["title": .text(heading)] }
        let payday = forecast.payday.map { day -> TemplateValue in
            [
                "date": .text(formats.day.text(day)),
                "left": TemplateValue(forecast.leftUntilPayday.map(formats.money)),
            ]
        }
        let own: TemplateValue = [
            "heading": .text(heading), "title": .null, "dates": .null,
            "now": values(of: forecast.start),
            "lowest": values(of: forecast.lowest),
            "end": values(of: forecast.points.last ?? forecast.start),
            "payday": payday ?? .null,
            "assumptions": .text(assumptions(of: forecast)),
            "payments": .list(forecast.payments.map(values)),
            "hasPayments": .flag(!forecast.payments.isEmpty),
        ]
        let chart = Chart(
            figures: forecast.series, looks: [.plain], canvas: canvas, days: forecast.days)
        let drawing = UprightChart(
            chart, style: .lines, isRanked: false, upTo: .latest, band: forecast.points.map(\.band))
        return own.merging(chart.legendValues(description: words["chartOfForecast"])).merging(
            drawing.values)
    }

    private func assumptions(of forecast: Forecast) -> String {
        let direction = forecast.usualPerDay > 0 ? "in" : "out"
        return canvas.labels.counted(
            "forecastAssumes.\(direction)", forecast.weeksRecalled,
            [
                "accounts": canvas.labels.names(of: forecast.accounts),
                "amount": formats.money(abs(forecast.usualPerDay)),
            ])
    }

    private func values(of point: Forecast.Point) -> TemplateValue {
        [
            "date": .text(formats.day.text(point.day)),
            "balance": .text(formats.money(point.expected)),
            "low": .text(formats.money(point.band.lowerBound)),
            "high": .text(formats.money(point.band.upperBound)),
            "isBelowZero": .flag(point.expected < 0),
        ]
    }

    private func values(of payment: Forecast.Payment) -> TemplateValue {
        [
            "date": .text(formats.day.text(payment.day)),
            "name": .text(payment.name.isEmpty ? canvas.labels.missing(.name) : payment.name),
            "amount": .text(formats.signedMoney(payment.amount)),
            "varies": .flag(payment.varies),
        ]
    }
}
