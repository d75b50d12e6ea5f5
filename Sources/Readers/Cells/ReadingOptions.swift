/// What the user has said about how to read a source. Nil leaves it to the data.
package struct ReadingOptions: Hashable, Sendable {
    package enum DateStyle: String, CaseIterable, Sendable {
        case ymd, dmy, mdy, unix, julian, spreadsheet
        case unixMilliseconds = "unix-ms"
        case coreData = "core-data"

        package static let orders: [DateStyle] = [.ymd, .dmy, .mdy]
    }

    package enum AmountUnit: String, CaseIterable, Sendable {
        case major, minor
    }

    /// The sign of money going out.
    package enum Sign: String, CaseIterable, Sendable {
        case positive, negative
    }

    package enum DecimalMark: String, CaseIterable, Sendable {
        case point, comma

        package init?(written text: String) {
            self.init(rawValue: [".": "point", "dot": "point", ",": "comma"][text] ?? text)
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
