/// A `%` and its letters, which stand for one of a predicate's arguments.
enum Placeholder: Sendable {
    /// `%@`: a value of whatever type it is compared with.
    case value
    /// `%K`: the name of a field.
    case fieldName
    /// `%f`: any number.
    case number
    /// `%d`: a whole number.
    case wholeNumber

    /// Reads what follows the `%`, with the spellings that C gives numbers.
    init?(letters: String) {
        switch letters {
        case "@": self = .value
        case "K": self = .fieldName
        case "f", "lf": self = .number
        case "d", "i", "ld": self = .wholeNumber
        default: return nil
        }
    }
}
