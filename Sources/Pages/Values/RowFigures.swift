import Ledger
import Reports
import Support

/// The figures that a text can print about some rows: a page's, or those of a named value.
struct RowFigures: Sendable {
    private enum Name: String, CaseIterable {
        case total, count, average, monthlyAverage, dailyAverage, min, max, period, share
        case earlier, change, difference, percent, moreOrLess
        case name

        static let ofComparison: [Name] = [.earlier, .change, .difference, .percent, .moreOrLess]
    }

    private static let namesInLowerCase = Dictionary(
        uniqueKeysWithValues: Name.allCases.map { ($0.rawValue.lowercased(), $0) })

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
    let knownTally = Once<Tally>()

    private var ledger: Ledger { context.ledger }
    private var tally: Tally { knownTally.value { Tally(rows, in: ledger) } }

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
        if let field = ledger.moneyFields.first(where: { Field.key($0.name) == Field.key(name) }) {
            return .money(ledger.measuring(field).total(of: rows))
        }
        guard let known = Self.namesInLowerCase[name.lowercased()], ownNames.contains(known) else {
            return nil
        }
        return figure(known) ?? Figure.none
    }

    private func figure(_ name: Name) -> Figure? {
        switch name {
        case .total: .money(tally.total)
        case .count: .count(rows.count)
        case .average: .money(tally.average)
        case .monthlyAverage:
            .money(selection.average(of: rows, totalling: tally.total, per: .month, in: context))
        case .dailyAverage:
            .money(selection.average(of: rows, totalling: tally.total, per: .day, in: context))
        case .min: tally.smallest.map(Figure.money)
        case .max: tally.largest.map(Figure.money)
        case .period: .period(selection.period, days: selection.days(of: rows, in: ledger))
        case .share: Self.share(tally.total, of: ledger.total(of: pageRows ?? []))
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
