/// One row of a format whose fields have fixed meanings, as text. Empty text counts as none.
struct Record {
    var date: String?
    /// Money out is negative.
    var amount: String?
    var name: String?
    var notes: String?
    var category: String?
    var account: String?
    var currency: String?
    var originalAmount: String?
    var originalCurrency: String?
    var kind: String?

    /// What stands for an account in a file that gives its number: the last four characters.
    static func accountName(forNumber number: String) -> String { String(number.suffix(4)) }
}
