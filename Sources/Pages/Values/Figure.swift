import Ledger
import Query
import Reports

/// What a `{{name}}` stands for, before it is formatted.
enum Figure: Sendable {
    /// There is none, as for the largest of no rows.
    case none
    case money(Int)
    /// With a plus if it is above zero.
    case signedMoney(Int)
    case count(Int)
    /// `whole` is not zero.
    case share(Int, of: Int)
    /// The result of a formula.
    case value(Value, FieldFormat?)
    case variable(Argument)
    case group(GroupKey, Grouping)
    /// `days` close its open ends.
    case period(Period, days: ClosedRange<Day>?)
    case direction(isLess: Bool)

    /// For a formula to compute with. Throws for a variable that cannot be read.
    func value(in context: ReportContext) throws -> Value {
        switch self {
        case .none, .period, .variable(.list): .null
        case .money(let units), .signedMoney(let units):
            .number(Fraction(DecimalNumber(units: units, scale: context.ledger.currency.decimals)))
        case .count(let count): .number(Fraction(count))
        case .share(let part, let whole):
            Fraction(part).divided(by: Fraction(whole)).map(Value.number) ?? .null
        case .value(let value, _), .variable(.typed(let value)), .group(.value(let value), _): value
        case .variable(.scalar(let text, let isQuoted)): try Value(text, as: isQuoted ? .text : nil)
        case .group(let key, let grouping):
            .text(key.text(for: grouping, calendar: context.calendar))
        case .direction(let isLess): .text(isLess ? "less" : "more")
        }
    }
}
