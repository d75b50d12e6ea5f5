/// What the user has said about how to read a source. Nil leaves it to the data.
package struct ReadingOptions: Hashable, Sendable {
    /// The order of year, month and day in a text, or what a number counts from.
    package enum DateStyle: String, CaseIterable, Sendable {
        case ymd, dmy, mdy, unix, julian, spreadsheet
        case unixMilliseconds = "unix-ms"
        case coreData = "core-data"

        /// The styles that are orders. The others are epochs.
        package static let orders: [DateStyle] = [.ymd, .dmy, .mdy]
    }

    /// Whether 450 is 450.00 or 4.50.
    package enum AmountUnit: String, CaseIterable, Sendable {
        case major, minor
    }

    /// The sign of money going out.
    package enum Sign: String, CaseIterable, Sendable {
        case positive, negative
    }

    /// What comes before the decimals. The other of the two may group thousands.
    package enum DecimalMark: String, CaseIterable, Sendable {
        case point, comma

        /// Takes the mark itself as well as its name.
        package init?(written text: String) {
            switch text {
            case "point", "dot", ".": self = .point
            case "comma", ",": self = .comma
            default: return nil
            }
        }
    }

    package var dates: DateStyle?
    package var amounts: AmountUnit?
    package var spending: Sign?
    package var decimal: DecimalMark?

    package init(
        dates: DateStyle? = nil, amounts: AmountUnit? = nil, spending: Sign? = nil,
        decimal: DecimalMark? = nil
    ) {
        self.dates = dates
        self.amounts = amounts
        self.spending = spending
        self.decimal = decimal
    }
}
