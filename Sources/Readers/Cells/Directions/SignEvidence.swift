import Ledger
import Support

/// Weighs what a bank's rows show about the sign of spending, where no word marks each of them.
///
/// The words in the rows come first, if nearly all of them agree. Then comes the running balance,
/// unless it may be a card's debt, which grows with spending. Failing those, the count of signs
/// tells: nearly every statement has more payments than receipts, and only cards write payments
/// without a sign. So negatives must outnumber positives, and by far if this may be a card.
struct SignEvidence {
    typealias Sign = ReadingOptions.Sign

    /// The sign that the words in the rows show.
    struct Suggestion {
        let sign: Sign
        /// Whether too few rows have such words to be sure.
        let isDoubtful: Bool
    }

    /// How many times as many votes a sign needs as the other.
    private static let voteMajority = 4
    /// How many times as many negatives as positives show that a card's spending is negative.
    private static let cardMajority = 3
    private static let mostPayers = 4
    private static let exampleCount = 3

    private let numbers: [DecimalNumber?]
    private let balance: BalanceTestimony?
    private let table: RawTable
    private let votes: SignVotes
    private let negatives: Int
    private let positives: Int

    init(
        of numbers: [DecimalNumber?], in table: RawTable, mark: ReadingOptions.DecimalMark?,
        balance: BalanceTestimony?
    ) {
        self.numbers = numbers
        self.balance = balance
        self.table = table
        votes = SignVotes(on: numbers, in: table, mark: mark)
        negatives = numbers.count { $0.sign < 0 }
        positives = numbers.count { $0.sign > 0 }
    }

    /// Nil if the words show no sign.
    var suggestion: Suggestion? {
        let signsAllowPositive = negatives <= positives && (negatives > 0 || votes.negative == 0)
        if votes.positive > Self.voteMajority * votes.negative, signsAllowPositive {
            return Suggestion(sign: .positive, isDoubtful: false)
        }
        guard votes.negative > Self.voteMajority * votes.positive else { return nil }
        // Without any sign, words that speak for a few rows leave open whether the others are money
        // in as well.
        let speaksForMost = votes.negative * 2 > min(positives, SignVotes.mostRows)
        return Suggestion(sign: .negative, isDoubtful: negatives == 0 && !speaksForMost)
    }

    /// The sign that the running balance shows, unless the balance may be a card's debt.
    var provenSign: Sign? {
        guard let balance, let sign = balance.sign else { return nil }
        if balance.isOverdrawn { return sign }
        if let suggestion { return suggestion.sign == sign ? sign : nil }
        let namesCard = table.columns.contains { HeaderWords($0.name).suggestsCard }
        let isMostlyIn = sign == .negative ? positives > negatives : negatives > positives
        return isMostlyIn && (namesCard || hasManyPayers(spending: sign)) ? nil : sign
    }

    /// Money comes in from a few payers, and goes out to many shops.
    private func hasManyPayers(spending: Sign) -> Bool {
        let inSign = spending == .negative ? 1 : -1
        let rows = numbers.indices.prefix(SignVotes.mostRows).filter { numbers[$0].sign == inSign }
        let firstWords = rows.compactMap { table[.name]?.text(at: $0)?.prefix(while: \.isLetter) }
        let hasPayments = numbers.contains { $0.sign == -inSign }
        guard !hasPayments else { return Set(firstWords).count > Self.mostPayers }
        let shops = Set(firstWords).filter {
            DirectionWords.movement(String($0)) == nil && $0.lowercased() != "interest"
        }
        return shops.count > 1
    }

    /// A bank that writes a plus as well as a minus means money in by it.
    private var writesPlusSigns: Bool {
        let rows = numbers.indices.prefix(SignVotes.mostRows).filter { numbers[$0].sign > 0 }
        return !rows.isEmpty && rows.allSatisfy { table[.amount]?.text(at: $0)?.first == "+" }
    }

    /// The sign of money out, if the rows show it.
    var sign: Sign? {
        if let provenSign { return provenSign }
        if writesPlusSigns, positives <= negatives * Self.cardMajority { return .negative }
        if let suggestion { return suggestion.sign }
        // Zeros read alike either way.
        if negatives + positives == 0 { return .negative }
        let headings = table.columns.map { HeaderWords($0.name) }
        let namesCard = headings.contains(where: \.suggestsCard)
        let mayBeCard = votes.positive > votes.negative || (votes.negative == 0 && namesCard)
        if negatives > positives * (mayBeCard ? Self.cardMajority : 1) { return .negative }
        let isBankAccount = headings.contains(where: \.suggestsBankAccount) && !namesCard
        return isBankAccount && negatives > 0 && votes.positive == 0 ? .negative : nil
    }

    /// What to ask where the rows show no sign.
    var question: Ambiguity {
        let rows = numbers.indices.filter { numbers[$0].sign != 0 }.prefix(Self.exampleCount)
        let readings = Sign.allCases.map { sign in
            let examples = rows.compactMap { example(in: $0, spending: sign) }
            return Ambiguity.Reading(
                value: sign.rawValue, example: examples.joined(separator: ", "))
        }
        return Ambiguity(
            problem: "nothing shows whether spending is positive or negative", option: "spending",
            readings: readings)
    }

    private func example(in row: Int, spending: Sign) -> String? {
        guard let number = numbers[row] else { return nil }
        let name = (table[.name]?.text(at: row) ?? "").shortened(to: 20)
        let isSpent = (number.units > 0) == (spending == .positive)
        return "\(name) \(number.text) is \(isSpent ? "spent" : "received")"
    }
}
