import Ledger
import Query
import Reports
import Support

extension Labels {
    func text(of figure: Figure) -> String {
        switch figure {
        case .none: Formats.noFigure
        case .money(let units): formats.money(units)
        case .signedMoney(let units): formats.signedMoney(units)
        case .count(let count): formats.count(count)
        case .share(let part, let whole):
            Tally.thousandths(part, of: whole).map(formats.percent) ?? Formats.noFigure
        case .value(let value, let format): text(of: value, as: format ?? .number)
        case .variable(let argument): text(of: argument)
        case .group(let key, let grouping): label(key, by: grouping)
        case .period(let period, let days):
            name(of: period) ?? days.map(formats.dates) ?? words["allTime"]
        case .direction(let isLess): words[isLess ? "less" : "more"]
        }
    }

    private func text(of value: Value, as format: FieldFormat) -> String {
        switch value {
        case .null: return Formats.noFigure
        case .number(let number):
            let decimals = DecimalNumber(number.text)?.scale ?? 0
            return formats.number(
                number, as: format, decimals: min(decimals, format == .percent ? 3 : 2))
        case .day(let day): return formats.day.text(day)
        case .flag(let isSet): return flag(isSet, of: nil)
        case .text(let text): return text
        case .list(let items):
            return items.map { text(of: $0, as: format) }.joined(separator: words["listSeparator"])
        }
    }

    /// A variable stays as it was written, but for a date or a decimal mark.
    private func text(of argument: Argument) -> String {
        switch argument {
        case .typed(let value): return text(of: value, as: .number)
        case .list(let items, _): return items.map(text).joined(separator: words["listSeparator"])
        case .scalar(let written, let isQuoted):
            if isQuoted { return written.text }
            if let day = Day(iso: written.text) { return formats.day.text(day) }
            guard let number = DecimalNumber(written.text), number.scale > 0 else {
                return written.text
            }
            return formats.number(Fraction(number), as: nil, decimals: number.scale)
        }
    }
}
