import Support

/// A stretch in which an account seems to lack rows.
package struct Gap: Sendable {
    package let account: String
    package let currency: Currency
    package let from: Day
    package let to: Day
    /// What would explain the balances on those two days, money out negative. Nil for a hole
    /// between downloads that state none.
    package let missing: Int?

    package init(account: String, currency: Currency, from: Day, to: Day, missing: Int?) {
        self.account = account
        self.currency = currency
        self.from = from
        self.to = to
        self.missing = missing
    }

    package func warn(to log: DiagnosticLog) {
        let days = "between \(from.iso) and \(to.iso)"
        guard let missing else {
            log.warn(
                "\(account.quoted) has no download for the days \(days)",
                hint: "if it was in use then, download those days and import them")
            return
        }
        log.warn(
            """
            \(account.quoted) lacks rows \(days): its balances show \
            \(currency.text(abs(missing))) \(currency.code) more \(missing < 0 ? "out" : "in") than its rows do
            """,
            hint: "download those days and import them")
    }
}
