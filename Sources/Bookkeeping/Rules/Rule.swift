import Ledger
import Query
import Support

/// A rule as the settings give it: it sets fields of the rows that match a predicate, or splits them.
package struct Rule: Sendable {
    /// One entry of `set`.
    package struct Change: Sendable {
        let field: SourceText
        let value: Argument

        package init(field: SourceText, value: Argument) {
            self.field = field
            self.value = value
        }
    }

    let condition: WrittenPredicate
    let changes: [Change]
    let split: RuleSplit?

    package var span: SourceSpan { condition.span }

    package var setsAccount: Bool {
        changes.contains { Field(standard: $0.field.text) == .account }
    }

    /// What it, or a part of its split, sets a field to.
    package func values(of field: Field) -> [Argument] {
        let all = changes + (split?.parts.flatMap(\.changes) ?? [])
        return all.filter { Field.key($0.field.text) == Field.key(field.name) }.map(\.value)
    }

    /// Whether its condition, as written, holds this text.
    package func mentions(_ text: String) -> Bool { span.text.contains(text) }

    package init(if condition: WrittenPredicate, set changes: [Change], split: RuleSplit? = nil) {
        self.split = split
        self.condition = condition
        self.changes = changes
    }
}
