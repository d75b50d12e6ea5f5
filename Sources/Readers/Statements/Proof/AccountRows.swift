import Ledger

/// The rows and figures of one account in a file, as the numbers that a proof works on. They are in
/// the file's order, in minor units, and money in is positive.
///
/// `CellReader` has made sure that no sum of them can overflow.
struct AccountRows {
    struct Entry {
        /// The row's position in the table.
        let index: Int
        let line: Int
        /// The day of booking.
        let day: Day
        var amount: Int
        var balance: Int?
        var fee = 0
    }

    struct Figure {
        var kind: StatedFigure.Kind
        let line: Int
        let amount: Int
        let day: Day?
        /// How many of the table's rows stand above it. Nil if it is above the table.
        let rowsAbove: Int?
    }

    var entries: [Entry] = []
    var figures: [Figure] = []

    var net: Int { entries.reduce(0) { $0 + $1.amount } }
    var moneyOut: Int { entries.reduce(0) { $0 - min(0, $1.amount) } }
    var moneyIn: Int { net + moneyOut }

    /// Nil if the first and the last row are of one day.
    var isNewestFirst: Bool? {
        guard let first = entries.first?.day, let last = entries.last?.day, first != last else {
            return nil
        }
        return first > last
    }

    /// A card has more purchases than payments, so only then may a balance be a growing debt.
    var mayBeCard: Bool { entries.count { $0.amount < 0 } * 2 >= entries.count }

    /// The one figure of a kind, however often it is repeated.
    func only(_ kind: StatedFigure.Kind) -> Figure? {
        let found = figures.filter { $0.kind == kind }
        return found.allSatisfy { $0.amount == found[0].amount } ? found.first : nil
    }
}

extension Int {
    /// Whether this many minor units have so many digits, zeros at the end aside, that a sum would
    /// hardly come to them by chance.
    var isTooExactForChance: Bool {
        var digits = magnitude
        while digits > 0, digits.isMultiple(of: 10) { digits /= 10 }
        return digits >= 1000
    }
}
