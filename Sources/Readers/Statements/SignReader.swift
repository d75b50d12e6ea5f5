import Ledger
import Support

/// Works out which rows of a single column of amounts are money out.
struct SignReader {
    /// Words in a column of transaction types.
    private static let outTypes = Phrases(
        "debit purchase sale withdrawal lastschrift belastung abbuchung kartenzahlung prelevement achat compra card_payment"
    )
    private static let inTypes = Phrases(
        "credit deposit refund return topup gutschrift eingang bijschrijving ingreso")
    /// Phrases that mean one thing only, even in a description.
    private static let outPhrases = Phrases(
        "atm_withdrawal cash_withdrawal pos_purchase card_purchase interest_charge annual_fee")
    private static let inPhrases = Phrases(
        "thank_you payment_received salary payroll interest_earned interest_paid gehalt salaire nomina zahlung_erhalten"
    )

    private static let votingRows = 2000

    let amounts: AmountColumn
    let table: RawTable

    private var numbers: [DecimalNumber?] { amounts.numbers }
    private var negatives: Int { numbers.count { $0.sign < 0 } }
    private var positives: Int { numbers.count { $0.sign > 0 } }

    /// The amounts with money out positive, if a word beside each says which way it goes.
    func byWords() throws -> [DecimalNumber?]? {
        guard let isOut = try directions() ?? amounts.isMoneyOut else { return nil }
        let kinds = Set(isOut.compactMap(\.self))
        // Where only the credits, or only the debits, are marked, the rest are the other.
        let unmarked = kinds.count == 1 ? kinds.first.map(!) : nil
        func isNegative(_ way: Bool) -> Bool {
            Directions.isMostlyNegative(
                zip(numbers, isOut).lazy.map { $1 ?? unmarked == way ? $0 : nil })
        }
        let outIsNegative = isNegative(true)
        let inIsNegative = isNegative(false)
        let isSigned = outIsNegative != inIsNegative
        let open =
            isSigned
            ? []
            : numbers.indices.filter { isOut[$0] ?? unmarked == nil && numbers[$0]?.units != 0 }
        if let column = table[.direction] ?? table[.amount] {
            try UnreadableCells.check(open, of: column, expected: "marked as money in or out")
        }
        return zip(numbers, isOut).map { number, way in
            (way ?? unmarked ?? true ? outIsNegative : !inIsNegative) ? number?.negated : number
        }
    }

    private func directions() throws -> [Bool?]? {
        guard let column = table[.direction] else { return nil }
        let texts = column.texts
        let words = texts.strings.map { $0 ?? "" }
        let meanings = words.map { Self.isMoneyOut($0, amongOtherWords: true) }
        // Beside signed amounts, a few other words do no harm.
        if !numbers.contains(where: { $0.sign < 0 }) {
            let unknown = texts.codes.indices.filter {
                meanings[texts.codes[$0]] == nil && texts.codes[$0] != 0
            }
            try UnreadableCells.check(unknown, of: column, expected: "a word for money in or out")
        } else if words.indices.contains(where: { meanings[$0] == nil && !words[$0].isEmpty }) {
            return nil
        }
        return texts.codes.map { meanings[$0] }
    }

    /// `amongOtherWords` also reads types such as "POS Debit".
    static func isMoneyOut(_ word: String, amongOtherWords: Bool) -> Bool? {
        if ["-", "+", "K"].contains(word) { return word == "-" }
        if amongOtherWords, CellWords.movement(word) == nil {
            return way(of: word, out: outTypes, received: inTypes)
        }
        return switch CellWords.movement(word) {
        case .expense, .moneyOut: true
        case .income, .refund, .moneyIn: false
        case .transfer, nil: nil
        }
    }

    /// True for money out. Nil if the text has words of neither kind, or of both.
    private static func way(of text: String, out: Phrases, received: Phrases) -> Bool? {
        let plain = Phrases.plain(text).replacing("credit card", with: "")
        return out.occur(in: plain) == received.occur(in: plain) ? nil : out.occur(in: plain)
    }

    /// Throws if no amount has a sign and yet they move the balance both ways, since then neither convention is right.
    func checkAgainstBalance() throws {
        guard !numbers.contains(where: { $0.sign < 0 }),
            let column = table.columns.first(where: { HeaderWords($0.name).isBalance }),
            let balances = try? AmountColumn(column, mark: amounts.mark, currency: nil).numbers,
            let changes = RunningBalance.changes(of: balances, by: numbers),
            changes.contains(where: { $0 < 0 }), changes.contains(where: { $0 > 0 })
        else { return }
        throw Diagnostic(
            "its amounts have no signs, though the balance shows money going both in and out",
            hint:
                "name the column that says which with --columns direction=N, or download another format"
        )
    }

    /// The sign of money out, if the words in the rows show it, and whether too few rows have such words to be sure.
    var conventionByWords: (sign: ReadingOptions.Sign, isDoubtful: Bool)? {
        let votes = votes()
        if votes.positive > 4 * votes.negative, negatives <= positives,
            negatives > 0 || votes.negative == 0
        {
            return (.positive, false)
        }
        guard votes.negative > 4 * votes.positive else { return nil }
        // Without any sign, words that speak for a few rows leave open whether the others are money in as well.
        return (.negative, negatives == 0 && votes.negative * 2 <= min(positives, Self.votingRows))
    }

    /// The sign of money out. Throws an `Ambiguity` unless the file shows it.
    func convention() throws -> ReadingOptions.Sign {
        if let byWords = conventionByWords { return byWords.sign }
        // Nearly every statement has more payments than receipts, and only cards write payments without a sign.
        let votes = votes()
        let headers = table.columns.map { HeaderWords($0.name) }
        let namesCard = headers.contains(where: \.suggestsCard)
        let mayBeCard = votes.positive > votes.negative || (votes.negative == 0 && namesCard)
        if negatives > positives * (mayBeCard ? 3 : 1) || negatives + positives == 0 {
            return .negative
        }
        let isBankAccount = headers.contains(where: \.suggestsBankAccount) && !namesCard
        if negatives > 0, isBankAccount, votes.positive == 0 { return .negative }
        throw question
    }

    private var question: Ambiguity {
        let shown = numbers.indices.filter { numbers[$0].sign != 0 }.prefix(3)
        let readings = ReadingOptions.Sign.allCases.map { sign in
            let examples = shown.map { row in
                let number = numbers[row] ?? DecimalNumber(units: 0)
                let name = (table[.name]?.text(at: row) ?? "").shortened(to: 20)
                return
                    "\(name) \(number.text) is \((number.units > 0) == (sign == .positive) ? "spent" : "received")"
            }
            return Ambiguity.Reading(
                value: sign.rawValue, example: examples.joined(separator: ", "))
        }
        return Ambiguity(
            problem: "nothing shows whether spending is positive or negative", option: "spending",
            readings: readings)
    }

    /// How many rows' words agree with each convention.
    private func votes() -> (positive: Int, negative: Int) {
        var votes = (positive: 0, negative: 0)
        for (index, column) in table.columns.enumerated() {
            // Columns of debits and credits beside the signed amount show which sign is which.
            let words = HeaderWords(column.name)
            if words.isOut || words.isIn, index != table.roles[.amount] {
                for row in 0..<min(column.count, Self.votingRows) {
                    let cell = column.text(at: row).flatMap {
                        WrittenAmount($0.utf8)?.number(amounts.mark ?? .point)
                    }
                    guard let units = numbers[row]?.units, units != 0,
                        cell?.units.magnitude == units.magnitude
                    else {
                        continue
                    }
                    if words.isOut == (units > 0) {
                        votes.positive += 1
                    } else {
                        votes.negative += 1
                    }
                }
            }
            let isDescription = index == table.roles[.name] || index == table.roles[.notes]
            let isType = index == table.roles[.direction] || words.isType
            guard isDescription || isType else { continue }
            let (out, received) =
                isType ? (Self.outTypes, Self.inTypes) : (Self.outPhrases, Self.inPhrases)
            var ways: [Int32: Bool?] = [:]
            for row in 0..<min(column.count, Self.votingRows) {
                guard case .text(let code) = column[row], let units = numbers[row]?.units,
                    units != 0
                else { continue }
                if ways[code] == nil {
                    ways[code] = .some(
                        Self.way(of: column.strings[code] ?? "", out: out, received: received))
                }
                guard case let isOut?? = ways[code] else { continue }
                if isOut == (units > 0) { votes.positive += 1 } else { votes.negative += 1 }
            }
        }
        return votes
    }
}
