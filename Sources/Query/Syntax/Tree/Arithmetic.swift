/// An operator between two numbers.
enum Arithmetic: Sendable {
    case add, subtract, multiply, divide, raise

    init?(_ symbol: Symbol) {
        switch symbol {
        case .plus: self = .add
        case .minus: self = .subtract
        case .star: self = .multiply
        case .slash: self = .divide
        case .doubleStar: self = .raise
        default: return nil
        }
    }
}
