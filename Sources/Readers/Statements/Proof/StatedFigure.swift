/// A sum of money that a file states outside its rows, as text: a balance, a total, or something
/// that only adding up can tell.
struct StatedFigure {
    enum Kind {
        case opening, closing
        /// A balance of some other moment, or one whose label does not say which.
        case balance
        case total
        case unlabelled

        init(ofLabel label: String) {
            switch RowWords.balanceKind(of: label) {
            case .opening: self = .opening
            case .closing: self = .closing
            case .other: self = .balance
            case nil: self = !label.isEmpty && RowWords.isTotal(label) ? .total : .unlabelled
            }
        }

        var isBalance: Bool { self == .opening || self == .closing || self == .balance }
    }

    var kind: Kind
    var line: Int
    /// Negative for debt, unless the file is a card's that counts debt upwards.
    var amount: String
    var date: String?
    var account: String?
    var currency: String?
    /// How many of the table's rows stand above it. Nil if it is above the table.
    var rowsAbove: Int?
}
