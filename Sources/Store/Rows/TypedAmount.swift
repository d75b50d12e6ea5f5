import Ledger
import Readers
import Support

/// An amount that was typed for one row, such as `4.50`, `-20` or `€3,20`.
struct TypedAmount {
    /// The currency whose sign or code the text holds, if any.
    let currency: Currency?
    private let number: DecimalNumber
    private let text: String

    /// A point is always the decimal mark here, and a comma only where it cannot group thousands.
    /// Throws if the text is no amount.
    init(_ text: String) throws {
        guard let written = WrittenAmount(text.utf8),
            let number = written.number(.point) ?? written.number(.comma)
        else {
            throw Diagnostic(
                "\(text.quoted) is not an amount",
                hint: "write the amount first, as in: expense-site add 4.50 Bakery")
        }
        self.text = text
        self.number = number
        currency = written.currency
    }

    /// Throws sooner than round.
    func minorUnits(of currency: Currency) throws -> Int {
        guard number.shortest.scale <= currency.decimals else {
            throw Diagnostic("\(text.quoted) has more decimals than \(currency.code) has")
        }
        guard let units = number.rounded(toScale: currency.decimals) else {
            throw Diagnostic("\(text.quoted) is past the limit of 2^53 minor units")
        }
        return units
    }
}
