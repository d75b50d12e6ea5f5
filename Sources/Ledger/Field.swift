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
    package static let merchant = Field(name: "merchant")
    package static let inferred = Field(name: "inferred")
    /// Where a site has several, the name of the one that a row is from.
    package static let database = Field(name: "database")

    /// Where `--receipt` and a program's attachments go, unless the settings name another.
    package static let receipt = Field(name: "receipt")

    /// The fields that are worked out from the others. A source's own field of the same name takes
    /// the place of one.
    package static let derived: [Field] = [.merchant, .inferred]

    /// The fields that every ledger has, in the order in which output lists them.
    package static let standard: [Field] = [
        .id, .date, .amount, .name, .category, .notes, .isBusiness, .account, .tags, .currency,
        .originalAmount, .kind,
    ]

    /// Other names for standard fields, by their `key`.
    private static let aliases: [String: Field] = [
        "payee": .name, "categoryname": .category, "note": .notes,
    ]

    package init(name: String) {
        self.name = name
    }

    /// The standard field that answers to `name`, in any letter case or spacing.
    package init?(standard name: String) {
        let key = Self.key(name)
        let field = Self.aliases[key] ?? Self.standard.first { Self.key($0.name) == key }
        guard let field else { return nil }
        self = field
    }

    /// The field for a source's column: `payment_method`, `Payment Method` and `PAYMENT METHOD`
    /// all become `paymentMethod`.
    package init(column: String) {
        var joined = ""
        for word in column.normalized.split(whereSeparator: { !$0.isLetter && !$0.isNumber }) {
            let isAllCapitals = !word.contains(where: \.isLowercase)
            joined += (isAllCapitals ? word.lowercased() : String(word)).withCapital
        }
        self.init(name: joined.prefix(1).lowercased() + joined.dropFirst())
    }

    /// What two spellings of one name share: its letters and digits, in lower case.
    package static func key(_ name: String) -> String {
        let lowered = name.lowercased()
        if lowered.utf8.allSatisfy(\.isLetter) { return lowered }
        return lowered.filter { $0.isLetter || $0.isNumber }
    }

    /// The name as a column heading: `paymentMethod` is "Payment method".
    package var title: String {
        switch self {
        case .id: "ID"
        case .isBusiness: "Business"
        default: nameAsWords.withCapital
        }
    }

    private var nameAsWords: String {
        var words = ""
        for letter in name {
            words += letter.isUppercase ? " " + letter.lowercased() : String(letter)
        }
        return words
    }

    /// What a nil or empty value is called. URLs and JSON hold this too, so it never changes.
    package var placeholder: String {
        switch self {
        case .date: "Undated"
        case .name, .merchant: "Unknown"
        case .category: "Uncategorized"
        case .tags: "Untagged"
        default: "None"
        }
    }
}
