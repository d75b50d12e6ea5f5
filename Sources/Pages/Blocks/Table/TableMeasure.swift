import Ledger
import Reports
import Support

/// One entry of a table's `show`.
enum TableMeasure: Equatable, Sendable {
    /// The total of `amount`, of a money field, or of `originalAmount` in each group's currency.
    case sum(Field)
    /// Any other figure, which is of the table's first sum.
    case tally(Measure)

    static let total = TableMeasure.sum(.amount)

    /// Throws if the name is neither a measure nor a field of money.
    init(_ name: SourceText, in ledger: Ledger) throws {
        if let measure: Measure = try? name.choice("measure") {
            self = measure == .total ? .total : .tally(measure)
            return
        }
        guard ledger.field(answeringTo: name.text) != nil else {
            let known = Measure.allCases.map(\.rawValue) + ledger.moneyFields.map(\.name)
            throw Diagnostic.unknown("measure", name.text, among: known, at: name.span)
        }
        let field = try ledger.field(named: name.text, at: name.span)
        self = .sum(field == .originalAmount ? field : try ledger.moneyField(named: name))
    }

    var field: Field? { if case .sum(let field) = self { field } else { nil } }
}
