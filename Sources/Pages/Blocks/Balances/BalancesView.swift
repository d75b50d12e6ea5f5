import Ledger
import Markup
import Reports

/// What `blocks/balances` receives: the totals, a line for each account, and net worth over time.
struct BalancesView: BlockView {
    let report: BalanceReport
    let canvas: BlockCanvas

    private var formats: Formats { canvas.formats }
    private var words: Words { canvas.words }
    private var day: Day { report.atEnd.day }
    private var isOneAccount: Bool { report.accounts.count == 1 }

    var template: String { "balances" }
    var emptyMessage: String? { words["noBalances"] }

    var values: TemplateValue {
        let grouping = report.groups.grouping
        let total = words[isOneAccount ? "balance" : "netWorth"]
        let chart = Chart(
            figures: report.series, looks: [.plain], canvas: canvas, days: report.days)
        let description = words["chartOfBalance", ["groups": canvas.labels.afterBy([grouping])]]
        let own: TemplateValue = [
            "heading": TemplateValue(canvas.writtenTitle),
            "title": .text(canvas.labels.title(by: [grouping])),
            "dates": .null,
            "date": .text(formats.day.text(day)),
            "totalLabel": .text(total),
            "total": figures(of: report.atEnd),
            "isOneAccount": .flag(isOneAccount),
            "accounts": .list(accounts),
            "hasHistory": .flag(report.history.count { $0.isKnown } > 1),
            "groupHeading": .text(canvas.labels.heading(of: grouping)),
            "periods": .list(periods),
        ]
        return own.merging(chart.legendValues(description: description))
            .merging(UprightChart(chart, style: .stackedBars, isRanked: false, upTo: day).values)
    }

    /// By type. An account that is empty and has been still for a year is taken to be closed.
    private var accounts: [TemplateValue] {
        let open = report.accounts.indices.filter { index in
            let account = report.accounts[index]
            let isStill = account.lastMovement(upTo: day) ?? .undated < day.adding(months: -12)
            return isOneAccount || account.balance(on: day) != 0 || !isStill
        }
        return AccountType.allCases.flatMap { type in
            open.filter { report.accounts[$0].type == type }.map(line)
        }
    }

    private func line(ofAccount index: Int) -> TemplateValue {
        let account = report.accounts[index]
        let pages = canvas.groupPages(by: .field(.account))
        let path = pages?.path(for: .value(.text(account.name ?? "")))
        let isForeign =
            account.currency != formats.currency && !canvas.ledger.hiddenFields.contains(.currency)
        let foreign = isForeign ? account.balance(on: day) : nil
        return [
            "name": .text(canvas.labels.name(of: account)),
            "url": TemplateValue(path.map(canvas.page.url)),
            "type": TemplateValue(words.ifKnown("accountType.\(account.type.rawValue)")),
            "balance": TemplateValue(report.atEnd.worths[index].map(formats.money)),
            "original": TemplateValue(foreign.map { formats.money($0, in: account.currency) }),
        ]
    }

    /// Newest first.
    private var periods: [TemplateValue] {
        zip(canvas.labels.labels(of: report.groups), report.history).reversed().map {
            label, worth in
            figures(of: worth).merging([
                "label": .text(label), "isComplete": .flag(worth.covers(report.atEnd)),
            ])
        }
    }

    private func figures(of worth: NetWorth) -> TemplateValue {
        func money(_ amount: Int) -> TemplateValue {
            .text(worth.isKnown ? formats.money(amount) : words["unknownBalance"])
        }
        let unknown = zip(report.accounts, worth.worths).filter { $1 == nil }.map(\.0)
        let leftOut = worth.isKnown && !unknown.isEmpty ? canvas.labels.names(of: unknown) : nil
        return [
            "owned": money(worth.owned), "owed": money(worth.owed), "net": money(worth.net),
            "leftOut": TemplateValue(leftOut),
        ]
    }
}
