import Ledger
import Query
import Support

/// A rule whose fields exist in a ledger, and whose values suit them.
struct CheckedRule: Sendable {
    struct Change: Sendable {
        let field: Field
        /// As a coded column keeps it. Nil clears the field.
        let value: String?
    }

    let written: Rule
    let filter: Filter
    let changes: [Change]
    let split: RuleSplit?
    /// One list for each of the split's parts.
    let partChanges: [[Change]]

    /// Where the condition was written.
    var span: SourceSpan { written.condition.span }

    /// Logs the faults of the condition and of every change before it throws.
    init(_ rule: Rule, in scope: Scope) throws {
        let filter = scope.log.attempt { try Filter(rule.condition, in: scope) }
        let lists = [rule.changes] + (rule.split?.parts.map(\.changes) ?? [])
        let checked = try scope.log.attemptAll(lists) { changes in
            try scope.log.attemptAll(changes) { try Change($0, in: scope.ledger) }
        }
        changes = checked[0]
        partChanges = Array(checked.dropFirst())
        split = rule.split
        guard let filter else { throw ReportedFailure() }
        self.filter = filter
        written = rule
    }
}

extension CheckedRule.Change {
    /// The ledger's order and its conversion rest on these.
    private static let fixedFields: Set<Field> = [.id, .date, .amount, .currency, .originalAmount]

    fileprivate init(_ written: Rule.Change, in ledger: Ledger) throws {
        let field = try ledger.field(named: written.field.text, at: written.field.span)
        let isTrace = field == .inferred && ledger.derivedFields.contains(field)
        guard !Self.fixedFields.contains(field), !isTrace else {
            throw Diagnostic("a rule cannot set \(field.name)", at: written.field.span)
        }
        let value = try Self.stored(written.value, for: field, in: ledger)
        self.init(field: field, value: value)
    }

    private static func stored(_ argument: Argument, for field: Field, in ledger: Ledger) throws
        -> String?
    {
        let type = ledger[field].type
        switch argument {
        case .typed(let value):
            return value.stored
        case .list(let items, let span):
            guard type == .list else {
                throw Diagnostic("\(field.name) takes one value, not a list", at: span)
            }
            let texts = try items.compactMap { try stored($0, for: field, in: ledger) }
            return CodedColumn.list(of: texts)
        case .scalar(let source, _):
            if field == .kind, Kind(rawValue: source.text) == nil {
                let known = Kind.allCases.map(\.rawValue)
                throw Diagnostic.unknown("kind", source.text, among: known, at: source.span)
            }
            let format = ledger.styles[field]?.format
            if format == .percent, let share = DecimalNumber(percent: source.text) {
                return share.shortest.text
            }
            // One value for a list is a list of one item.
            let value = try Value(source, as: type == .list ? .text : type)
            guard format == .money else { return value.stored }
            guard let units = value.number?.rounded(toScale: ledger.currency.decimals) else {
                throw Diagnostic("this is past the limit of 2^53 minor units", at: source.span)
            }
            return ledger.currency.stored(units)
        }
    }
}
