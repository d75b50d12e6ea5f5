import Support

/// One account in one currency, with what it held on any day. Money in is positive, and debt is
/// negative.
///
/// A balance is the sum of the movements so far, on top of what the account started with. Only an
/// anchor says what that was, so without one no balance is known.
package struct Account: Sendable {
    /// What a balance that was stated for one day implies.
    package struct Anchor: Sendable {
        /// `Day.undated` where the source has the account's whole life.
        package let day: Day
        /// The balance before any movement.
        package let origin: Int

        package init(day: Day = .undated, origin: Int) {
            self.day = day
            self.origin = origin
        }
    }

    /// Nil for the rows that name no account.
    package var name: String?
    /// Set if the site has several.
    package var database: String?
    package let currency: Currency
    package var type = AccountType.cash
    package var rowCount = 0
    /// From its first row to its last.
    package var days: ClosedRange<Day>?
    package var movements = RunningSums()
    /// Oldest first.
    package var anchors: [Anchor] = []
    package var gaps: [Gap] = []
    /// What its currency is worth. They are asked in order.
    package var rates: [ExchangeRates] = []

    package init(name: String?, currency: Currency) {
        self.name = name
        self.currency = currency
    }

    /// Whether that is its name, perhaps after its database's and a colon.
    package func answers(to given: String) -> Bool {
        guard let name else { return false }
        return given == name || given == database.map { "\($0):\(name)" }
    }

    /// The newest stated balance plus every movement after it.
    package var currentBalance: Int? { anchors.last.map { $0.origin &+ movements.total } }

    /// The first day that a movement or a stated balance tells of.
    package var firstDay: Day? {
        let days = [movements.span?.lowerBound, anchors.first { $0.day != .undated }?.day]
        return days.compactMap(\.self).filter { $0 != .undated }.min()
    }

    package func lastMovement(upTo day: Day) -> Day? { movements.lastDay(upTo: day) }

    /// At the end of a day. Nil before the account's records begin, and wherever a gap lies between
    /// the day and the stated balance that it would be worked out from.
    package func balance(on day: Day) -> Int? {
        guard !anchors.isEmpty else { return nil }
        let anchor = anchors[max(0, anchors.partitionPoint { $0.day > day } - 1)]
        if day < anchor.day, day < firstDay ?? anchor.day { return nil }
        if hasGap(between: min(anchor.day, day), and: max(anchor.day, day)) { return nil }
        return anchor.origin &+ movements.sum(upTo: day)
    }

    /// The balance in another currency, at that day's rate. Nil if either is not known.
    package func worth(on day: Day, in target: Currency) -> Int? {
        balance(on: day).flatMap { converted($0, to: target, on: day) }
    }

    /// By how much the balance rose, at the last day's rate, so that a change of rate is none. Nil if
    /// that or either balance is not known, or a gap lies between them.
    package func change(during days: ClosedRange<Day>, in target: Currency) -> Int? {
        let eve = days.lowerBound - 1
        guard let before = balance(on: eve), let after = balance(on: days.upperBound),
            !hasGap(between: eve, and: days.upperBound)
        else { return nil }
        return converted(after - before, to: target, on: days.upperBound)
    }

    private func hasGap(between earlier: Day, and later: Day) -> Bool {
        earlier < later && gaps.contains { earlier < $0.to && later > $0.from }
    }

    private func converted(_ minorUnits: Int, to target: Currency, on day: Day) -> Int? {
        guard currency != target, minorUnits != 0 else { return minorUnits }
        let amount = Fraction(DecimalNumber(units: minorUnits, scale: currency.decimals))
        let rate = rates.lazy.compactMap { $0.rate(from: currency.code, to: target, on: day) }.first
        return rate.flatMap(amount.multiplied)?.rounded(toScale: target.decimals)
    }

    /// Takes `balance` for true at the end of `day`, whatever the source says.
    package mutating func state(_ balance: Int, on day: Day) {
        let anchor = Anchor(day: day, origin: balance &- movements.sum(upTo: day))
        anchors.insert(anchor, at: anchors.partitionPoint { $0.day > day })
    }

    /// The accounts that a ledger's rows name, none with a balance. Money out is positive there.
    package static func all(in ledger: Ledger) -> [Account] {
        let names = ledger.coded(.account)
        return Dictionary(grouping: ledger.rows(of: nil)) { names.codes[$0] }.map { code, rows in
            var account = Account(name: names.strings[code], currency: ledger.currency)
            account.rowCount = rows.count
            account.days = ledger.span(of: rows)
            account.movements = RunningSums(rows.map { (ledger.days[$0], -ledger.amounts[$0]) })
            return account
        }
    }
}

extension [Account] {
    /// By database, name and currency.
    package func inOrder() -> [Account] {
        func key(_ account: Account) -> [String] {
            [account.database ?? "", account.name ?? "", account.currency.code]
        }
        return sorted { key($0).lexicographicallyPrecedes(key($1)) }
    }
}
