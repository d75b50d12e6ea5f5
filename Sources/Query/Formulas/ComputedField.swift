import Ledger
import Support

/// A field of the settings that has `is`.
package struct ComputedField: Sendable {
    package let field: Field
    let formula: Formula

    package init(_ field: Field, is formula: Formula) {
        self.field = field
        self.formula = formula
    }
}

extension [ComputedField] {
    /// The scope's ledger with these fields worked out, anew if it has them already. Their formats
    /// are those of its styles. Logs every fault before it throws.
    package func computed(in scope: Scope) throws -> Ledger {
        var ledger = scope.ledger
        for field in map(\.field) where !ledger.fields.contains(field) {
            ledger = ledger.adding(field, of: .text)
        }
        let inputs = try scope.log.attemptAll(self) { computed in
            try computed.formula.names.map { try ledger.field(named: $0.text, at: $0.span) }
        }
        let order = try Dependencies.order(of: count) { position in
            zip(inputs[position], self[position].formula.names).compactMap { input, name in
                firstIndex { $0.field == input }.map { ($0, name) }
            }
        }

        var faulty: Set<Field> = []
        for position in order {
            let field = self[position].field
            let format = ledger.styles[field]?.format
            let column = scope.log.attempt { () -> Column? in
                guard faulty.isDisjoint(with: inputs[position]) else { return nil }
                let own = scope.over(ledger)
                return try CheckedFormula(self[position].formula, as: format, in: own).column()
            }
            guard let column else {
                faulty.insert(field)
                continue
            }
            var style = ledger.styles[field] ?? FieldStyle()
            style.inputs = Set(inputs[position])
            ledger = ledger.replacing([field: column]).styling(field, as: style)
        }
        guard faulty.isEmpty else { throw ReportedFailure() }
        return ledger
    }
}
