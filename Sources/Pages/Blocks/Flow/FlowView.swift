import Ledger
import Markup
import Reports
import Support

/// What `blocks/flow` receives: the streams of each side, for the diagram and for its table.
struct FlowView: BlockView {
    /// In cells. Half a phone's width holds no more.
    private static let longestLabel = 20

    let flow: MoneyFlow
    let canvas: BlockCanvas

    private var words: Words { canvas.words }

    var template: String { "flow" }
    var defaultTitle: String? { words["flow.title"] }

    var values: TemplateValue {
        let layout = FlowLayout(sources: flow.sources.map(\.amount), uses: flow.uses.map(\.amount))
        let sides = [
            "income": canvas.formats.money(flow.cashFlow.income),
            "spending": canvas.formats.money(flow.cashFlow.spending),
        ]
        return [
            "description": .text(words["flow.description", sides]),
            "chartHeight": .coordinate(layout.height),
            "middleTop": .coordinate(layout.middleTop),
            "middleHeight": .coordinate(FlowLayout.totalThickness),
            "total": .text(canvas.formats.money(flow.total)),
            "sources": .list(
                zip(flow.sources, layout.sources).map { values(of: $0, in: $1, edge: 0) }),
            "uses": .list(zip(flow.uses, layout.uses).map { values(of: $0, in: $1, edge: 100) }),
        ]
    }

    private func values(of stream: MoneyFlow.Stream, in band: FlowLayout.Band, edge: Double)
        -> TemplateValue
    {
        let label = label(of: stream.role)
        let short = label.count > Self.longestLabel ? Labels.lastLevel(of: label) : label
        return [
            "label": .text(label),
            "shortLabel": .text(short.shortened(toWidth: Self.longestLabel)),
            "amount": .text(canvas.formats.money(stream.amount)),
            "share": TemplateValue(
                Tally.thousandths(stream.amount, of: flow.total).map(canvas.formats.percent)),
            "color": .text(color(of: stream.role)),
            "outline": .text(band.outline(from: edge)),
            "y": .coordinate(band.edgeTop), "height": .coordinate(band.thickness),
            "center": .coordinate(band.center),
        ]
    }

    private func label(of role: MoneyFlow.Role) -> String {
        func name(_ key: GroupKey) -> String { canvas.labels.label(key, by: .field(.category)) }
        return switch role {
        case .income(.missing):
            words[flow.sources.count { $0.isIncome } == 1 ? "income" : "flow.otherIncome"]
        case .income(let key), .spending(let key): name(key)
        case .refunds(let key): words["flow.refunds", ["category": name(key)]]
        case .repaid(let key): words["flow.repaid", ["category": name(key)]]
        case .saved: words["saved"]
        case .drawn: words["flow.drawn"]
        }
    }

    private func color(of role: MoneyFlow.Role) -> String {
        switch role {
        case .spending(let key), .refunds(let key):
            canvas.palette.color(of: key, by: .field(.category), index: 0)
        case .income, .repaid: "color-plain"
        case .saved: "color-better"
        case .drawn: "color-worse"
        }
    }
}

extension MoneyFlow.Stream {
    fileprivate var isIncome: Bool { if case .income = role { true } else { false } }
}
