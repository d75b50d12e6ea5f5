import Ledger
import Support

/// Weighs what a bank's rows show about the sign of spending, where no word marks each of them.
///
/// The words in the rows come first, if nearly all of them agree. Failing that, the count of signs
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
    private static let exampleCount = 3

    private let numbers: [DecimalNumber?]
    private let mark: ReadingOptions.DecimalMark?
    private let table: RawTable
    private let votes: SignVotes
    private let negatives: Int
    private let positives: Int

    init(of numbers: [DecimalNumber?], in table: RawTable, mark: ReadingOptions.DecimalMark?) {
        self.numbers = numbers
        self.mark = mark
        self.table = table
        votes = SignVotes(on: numbers, in: table, mark: mark)
        negatives = numbers.count { $0.sign < 0 }
        positives = numbers.count { $0.sign > 0 }
    }

    /// Whether no amount has a sign and yet they move the balance both ways. A balance that cannot
    /// be read shows nothing.
    var lacksDirections: Bool {
        guard negatives == 0, let column = table.balanceColumns.first,
            let balances = try? AmountColumn(column, mark: mark, currency: nil).numbers,
            let changes = RunningBalance.changes(of: balances, by: numbers)
        else { return false }
        return changes.contains { $0 < 0 } && changes.contains { $0 > 0 }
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

    /// The sign of money out, if the rows show it.
    var sign: Sign? {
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
