import Support

/// What a field's values mean, as the settings' `as` gives it.
package enum FieldFormat: String, CaseIterable, Sendable {
    /// In the ledger's currency, and whole in its minor units.
    case money
    case number
    /// A fraction of one: 0.5 is 50%.
    case percent
    case date, text, flag
    /// A path on each line.
    case file

    package var type: FieldType {
        switch self {
        case .money, .number, .percent: .number
        case .date: .date
        case .text, .file: .text
        case .flag: .boolean
        }
    }
}

/// What the settings say about one field.
package struct FieldStyle: Sendable {
    package var title: String?
    package var format: FieldFormat?
    /// The fields that it is computed from. Nil unless it is computed.
    package var inputs: Set<Field>?
    /// Where the files of a `file` field lie.
    package var folder: Path?

    package init(title: String? = nil, format: FieldFormat? = nil) {
        self.title = title
        self.format = format
    }
}
