import Ledger

/// A value as an operator sees it, once the checker has seen to its type.
extension Value {
    /// A list's items. Any other value is its own only item.
    var items: [Value] { if case .list(let items) = self { items } else { [self] } }

    /// The items that are not nil.
    var presentItems: [Value] { items.filter { $0 != .null } }

    var asNumber: Fraction { number ?? Fraction(0) }
    var asText: String { stored ?? "" }
}
