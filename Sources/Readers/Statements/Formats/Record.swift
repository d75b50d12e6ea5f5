/// One row of a format whose fields have fixed meanings, as text. Empty text counts as none.
struct Record {
    var date: String?
    /// Money out is negative.
    var amount: String?
    /// The day of booking, where `date` may be that of the purchase.
    var bookingDate: String?
    var name: String?
    var notes: String?
    var category: String?
    var account: String?
    var currency: String?
    var originalAmount: String?
    var originalCurrency: String?
    var kind: String?
    /// The merchant's category code, which card statements may have.
    var cardCode: String?
    var source = RowSource()
}
