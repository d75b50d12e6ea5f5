import Ledger
import Support

/// Finds the one reading of a PDF that its own figures prove.
///
/// Sums cannot tell a card's statement from a bank's: with every sign turned, a growing debt is a
/// growing balance. Headings, titles and the rows' words decide that.
struct PDFSolver {
    struct Solution {
        let reading: PDFReading
        /// Nil if only totals prove it.
        let start: Int?
        /// How many more rows go the way that their words say than go against it.
        fileprivate let agreement: Int
    }

    private static let mostDepartures = 2
    /// Longer statements are only read as their titles say, which keeps the time in bounds.
    private static let mostRowsToVary = 2000

    private let table: PrintedTable
    private let figures: [PrintedFigure]
    private let describedWays: [MoneyDirection?]

    init(_ table: PrintedTable, figures: [PrintedFigure]) {
        self.table = table
        self.figures = figures
        describedWays = table.rows.map { DirectionWords.direction(inDescription: $0.label) }
    }

    /// `spending` is the sign of spending in the balance: positive on a card. Throws if no reading
    /// is proved, and an `Ambiguity` if the kind of account stays open.
    func solve(spending: ReadingOptions.Sign?) throws -> Solution {
        let (asBank, asCard) = (solution(isDebt: false), solution(isDebt: true))
        guard let asBank, let asCard else {
            guard let only = asBank ?? asCard else { throw refusal }
            return only
        }
        if let spending { return spending == .positive ? asCard : asBank }
        if let signed = [asBank, asCard].first(where: spendsItsMinuses) { return signed }
        if asBank.agreement != asCard.agreement {
            let (likelier, other) =
                asBank.agreement > asCard.agreement ? (asBank, asCard) : (asCard, asBank)
            // A title may have been taken from a summary, so it cannot make most rows money in.
            let isFirm =
                agreement(of: likelier.reading, withTitles: false)
                > agreement(of: other.reading, withTitles: false)
            if isFirm || !likelier.reading.isMostlyIn { return likelier }
        }

        let inCount = asBank.reading.items.count { $0.amount > 0 }
        let outCount = asBank.reading.items.count - inCount
        if inCount >= outCount, table.otherTexts.contains(where: PrintedWords.suggestsCard) {
            return asCard
        }
        guard asBank.reading.isMostlyIn || asBank.start == nil && inCount > outCount else {
            return asBank
        }
        throw Ambiguity(
            problem: "nothing shows whether it is a card's statement", option: "spending",
            readings: [
                Ambiguity.Reading(
                    value: "positive", example: "most of its rows are spent, as on a card"),
                Ambiguity.Reading(value: "negative", example: "most of its rows are received"),
            ])
    }

    /// Whether most rows have a minus, and those are money out. No card has mostly credits.
    private func spendsItsMinuses(_ solution: Solution) -> Bool {
        let items = solution.reading.items
        return items.count {
            $0.amount < 0 && table.rows[$0.row].amounts[$0.amountIndex].sign == .minus
        } * 2 > items.count + 1
    }

    private func solution(isDebt: Bool) -> Solution? {
        let readings = PDFReadings(of: table, isDebt: isDebt)
        let proof = PDFProof(
            of: table, figures: figures, expectedRows: readings.expectedRows, isDebt: isDebt)
        for departures in 0...(table.rows.count > Self.mostRowsToVary ? 0 : Self.mostDepartures) {
            let byBalance =
                departures == 0 ? proof.starts.prefix(20).flatMap(readings.byBalance) : []
            let proved = (readings.all(departures: departures) + byBalance).compactMap {
                reading -> Solution? in
                switch proof.verdict(on: reading) {
                case .balances(let start):
                    Solution(reading: reading, start: start, agreement: agreement(of: reading))
                case .totals where departures == 0:
                    Solution(reading: reading, start: nil, agreement: agreement(of: reading))
                default: nil
                }
            }
            guard
                let best = proved.max(by: { merit(of: $0).lexicographicallyPrecedes(merit(of: $1)) }
                )
            else { continue }
            let rivals = proved.filter { merit(of: $0) == merit(of: best) }
            return rivals.allSatisfy {
                $0.reading.items.map(\.amount) == best.reading.items.map(\.amount)
            } ? best : nil
        }
        return nil
    }

    /// Totals say nothing of the way, and there an amount without a sign moves the balance up.
    private func merit(of solution: Solution) -> [Int] {
        let items = solution.reading.items
        let plainCount = items.count { item in
            table.rows[item.row].amounts[item.amountIndex].balance(isDebt: solution.reading.isDebt)
                == item.amount
        }
        return [
            solution.start == nil ? 0 : 1, items.count, solution.agreement,
            solution.start == nil ? plainCount : 0,
        ]
    }

    private func agreement(of reading: PDFReading, withTitles: Bool = true) -> Int {
        reading.items.reduce(0) { sum, item in
            let row = table.rows[item.row]
            let titled = table.sections[row.section].way.flatMap {
                $0 == .payments || !withTitles ? nil : $0.direction(isDebt: false)
            }
            let said = [row.headedWays[item.amountIndex], titled, describedWays[item.row]]
                .compactMap(\.self)
            return said.reduce(sum) { $0 + (($1 == .moneyIn) == (item.amount > 0) ? 1 : -1) }
        }
    }

    // MARK: Saying what did not add up

    private var refusal: Diagnostic {
        let hint = "nothing was stored; download the statement as CSV or OFX"
        var nearest: (count: Int, difference: Int128, line: Int)?
        var rowCount = 0
        for isDebt in [false, true] {
            let readings = PDFReadings(of: table, isDebt: isDebt)
            let proof = PDFProof(
                of: table, figures: figures, expectedRows: readings.expectedRows, isDebt: isDebt)
            rowCount = readings.expectedRows.count
            for reading in readings.all(departures: 0) {
                guard case .fails(let difference, let line) = proof.verdict(on: reading) else {
                    continue
                }
                // The reading that gets furthest is the likeliest.
                if let nearest, (nearest.line, -abs(nearest.difference)) >= (line, -abs(difference))
                {
                    continue
                }
                nearest = (reading.items.count, difference, line)
            }
        }
        guard rowCount > 0 else {
            return Diagnostic(
                "no rows with a date and an amount were found in this PDF", hint: hint)
        }
        guard let nearest else {
            return Diagnostic(
                "this PDF states no balance or total that proves its \(rowCount.counted("row"))",
                hint: hint)
        }
        let amount = DecimalNumber(units: Int(clamping: abs(nearest.difference) / 10), scale: 2)
            .text
        return Diagnostic(
            """
            the rows found in this PDF (\(nearest.count)) do not add up: \
            they miss the balance on line \(nearest.line) of its text by \(amount)
            """,
            hint: hint)
    }
}
