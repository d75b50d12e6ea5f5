import Ledger
import Reports

/// The figures that a text can print about some rows: a page's, or those of a named value.
struct RowFigures: Sendable {
    private enum Name: String, CaseIterable {
        case total, count, average, monthlyAverage, dailyAverage, min, max, period, share
        case earlier, change, difference, percent, moreOrLess
        case name

        static let ofComparison: [Name] = [.earlier, .change, .difference, .percent, .moreOrLess]
    }

    let rows: [Row]
    let selection: Selection
    let context: ReportContext
    /// What a share is of. Nil for the page's own rows.
    var pageRows: [Row]?
    var isCompared = false
    /// Nil if there is nothing to compare with.
    var change: Change?
    var grouping: Grouping?
    /// Nil if there is no group at all.
    var group: GroupKey?

    private var ledger: Ledger { context.ledger }

    private var ownNames: [Name] {
        Name.allCases.filter { name in
            switch name {
            case .share: pageRows != nil
            case .name: grouping != nil
            default: isCompared || !Name.ofComparison.contains(name)
            }
        }
    }

    var names: [String] { ownNames.map(\.rawValue) + ledger.moneyFields.map(\.name) }

    /// The key that a value lacks, if that is why it has no such figure.
    static func keyNeeded(for name: String) -> String? {
        if name == Name.name.rawValue { return "by" }
        return Name.ofComparison.contains { $0.rawValue == name } ? "compare" : nil
    }

    /// In any letter case. Nil if there is no such figure.
    subscript(name: String) -> Figure? {
        let key = Field.key(name)
        if let field = ledger.moneyFields.first(where: { Field.key($0.name) == key }) {
            return .money(ledger.measuring(field).total(of: rows))
        }
        return ownNames.first { $0.rawValue.lowercased() == name.lowercased() }.map {
            figure($0) ?? .none
        }
    }

    private func figure(_ name: Name) -> Figure? {
        switch name {
        case .total: .money(ledger.total(of: rows))
        case .count: .count(rows.count)
        case .average: .money(Tally(rows, in: ledger).average)
        case .monthlyAverage: .money(selection.average(of: rows, per: .month, in: context))
        case .dailyAverage: .money(selection.average(of: rows, per: .day, in: context))
        case .min: Tally(rows, in: ledger).smallest.map(Figure.money)
        case .max: Tally(rows, in: ledger).largest.map(Figure.money)
        case .period: .period(selection.period, days: selection.days(of: rows, in: ledger))
        case .share: Self.share(ledger.total(of: rows), of: ledger.total(of: pageRows ?? []))
        case .earlier: change.map { .money($0.earlier) }
        case .change: change.map { .signedMoney($0.difference) }
        case .difference: change.map { .money(abs($0.difference)) }
        case .percent: change.flatMap { Self.share(abs($0.difference), of: abs($0.earlier)) }
        case .moreOrLess: change.map { .direction(isLess: $0.difference < 0) }
        case .name: group.flatMap { key in grouping.map { .group(key, $0) } }
        }
    }

    private static func share(_ part: Int, of whole: Int) -> Figure? {
        whole == 0 ? nil : .share(part, of: whole)
    }
}
