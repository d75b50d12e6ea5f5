/// The words that a command takes besides its flags. A command is run only with the right number.
struct Operands: Sendable {
    /// As the usage line shows them.
    let placeholders: [String]
    let fewest: Int
    /// Nil for any number.
    let most: Int?

    static let none = exactly()

    static func exactly(_ names: String...) -> Operands {
        Operands(placeholders: names, fewest: names.count, most: names.count)
    }

    static func optional(_ name: String) -> Operands {
        Operands(placeholders: ["[\(name)]"], fewest: 0, most: 1)
    }

    /// One operand, and then at least `fewest` of another kind.
    static func one(_ first: String, then name: String, atLeast fewest: Int) -> Operands {
        Operands(placeholders: [first, name + "..."], fewest: 1 + fewest, most: nil)
    }

    static func list(of name: String, atLeast fewest: Int) -> Operands {
        Operands(placeholders: [name + "..."], fewest: fewest, most: nil)
    }
}
