import Support

/// The name of a column of the ledger.
package struct Field: Hashable, Sendable {
    package let name: String

    package static let id = Field(name: "id")
    package static let date = Field(name: "date")
    package static let amount = Field(name: "amount")
    package static let name = Field(name: "name")
    package static let category = Field(name: "category")
    package static let notes = Field(name: "notes")
    package static let isBusiness = Field(name: "isBusiness")
    package static let account = Field(name: "account")
    package static let tags = Field(name: "tags")
    package static let currency = Field(name: "currency")
    package static let originalAmount = Field(name: "originalAmount")
    package static let kind = Field(name: "kind")

    /// The fields that every ledger has, in the order in which output lists them.
    package static let standard: [Field] = [
        .id, .date, .amount, .name, .category, .notes, .isBusiness, .account, .tags, .currency,
        .originalAmount, .kind,
    ]

    private static let aliases: [String: Field] = [
        "payee": .name, "categoryname": .category, "note": .notes,
    ]

    package init(name: String) {
        self.name = name
    }

    /// The standard field that answers to `name`.
    package init?(standard name: String) {
        let key = Self.key(name)
        guard
            let field = Self.aliases[key]
                ?? Self.standard.first(where: { Self.key($0.name) == key })
        else { return nil }
        self = field
    }

    /// The field for a source's column: `payment_method` and `Payment Method` both become `paymentMethod`.
    package init(column: String) {
        let words = column.normalized.split { !$0.isLetter && !$0.isNumber }.map { word in
            word.contains(where: \.isLowercase) ? String(word) : word.lowercased()
        }
        let camel = words.map { $0.withCapital }.joined()
        self.init(name: camel.prefix(1).lowercased() + camel.dropFirst())
    }

    /// What two spellings of one name share: its letters and digits, in lower case.
    package static func key(_ name: String) -> String {
        name.lowercased().filter { $0.isLetter || $0.isNumber }
    }

    /// The name as a column heading.
    package var title: String {
        switch self {
        case .id: return "ID"
        case .isBusiness: return "Business"
        default:
            return name.map { $0.isUppercase ? " " + $0.lowercased() : String($0) }.joined()
                .withCapital
        }
    }

    /// What a nil or empty value is called.
    package var placeholder: String {
        switch self {
        case .date: "Undated"
        case .name: "Unknown"
        case .category: "Uncategorized"
        case .tags: "Untagged"
        default: "None"
        }
    }
}
