import Ledger

/// One reading of an account's rows: their order, and the balances that stand between them.
struct BalanceTrail {
    struct Mark {
        /// How many of the rows come before it.
        let position: Int
        let amount: Int
        let day: Day
        let line: Int
        var isOpening = false
    }

    /// A step from one balance to the next that the rows between them do not explain.
    struct Break {
        let difference: Int
        let line: Int
    }

    /// In the order in which the bank booked them.
    let entries: [AccountRows.Entry]
    let marks: [Mark]
    /// Whether the file states debt as positive. The marks have it as negative.
    var isDebt = false
    private(set) var balances: [StatedBalance] = []
    private(set) var breaks: [Break] = []
    /// How many steps with rows in them add up.
    private(set) var provenSteps = 0

    /// `marks` are in the order of their positions.
    init(_ entries: [AccountRows.Entry], marks: [Mark]) {
        self.entries = entries
        self.marks = marks
        var sum = 0
        var position = 0
        for mark in marks {
            let hasRows = position < mark.position
            sum += entries[position..<mark.position].reduce(0) { $0 + $1.amount }
            position = mark.position
            let balance = StatedBalance(
                day: mark.day, amount: mark.amount, rowsSum: sum, isOpening: mark.isOpening)
            if let previous = balances.last {
                if previous.start != balance.start {
                    breaks.append(
                        Break(difference: balance.start - previous.start, line: mark.line))
                } else if hasRows {
                    provenSteps += 1
                }
            }
            balances.append(balance)
        }
    }

    /// A trail from an opening balance to a closing one, either of which may be missing.
    init(
        _ entries: [AccountRows.Entry], from opening: AccountRows.Figure?,
        to closing: AccountRows.Figure?
    ) {
        self.init(entries, marks: Self.marks([], around: entries, from: opening, to: closing))
    }

    /// `marks` with an opening balance before them and a closing one after. A figure without a day
    /// gets that of the nearest row.
    static func marks(
        _ marks: [Mark], around entries: [AccountRows.Entry], from opening: AccountRows.Figure?,
        to closing: AccountRows.Figure?
    ) -> [Mark] {
        let days = entries.lazy.map(\.day)
        var marks = marks
        if let opening, let day = [opening.day, days.min()].compactMap(\.self).min() {
            marks.insert(
                Mark(
                    position: 0, amount: opening.amount, day: day, line: opening.line,
                    isOpening: true), at: 0)
        }
        if let closing, let day = [closing.day, days.max()].compactMap(\.self).max() {
            marks.append(
                Mark(position: entries.count, amount: closing.amount, day: day, line: closing.line))
        }
        return marks
    }

    var addsUp: Bool { breaks.isEmpty && provenSteps > 0 }

    /// The same balances as a card's debt.
    var asDebt: BalanceTrail {
        let negated = marks.map {
            Mark(
                position: $0.position, amount: -$0.amount, day: $0.day, line: $0.line,
                isOpening: $0.isOpening)
        }
        var trail = BalanceTrail(entries, marks: negated)
        trail.isDebt = true
        return trail
    }

    var proof: StatementPart.Proof {
        guard let first = breaks.first else {
            return provenSteps > 0 ? .matchesBalances : .unchecked
        }
        // A slip in one balance is made good by the next.
        let overall = breaks.reduce(0) { $0 + $1.difference }
        return .differs(by: overall == 0 ? first.difference : overall, fromLine: first.line)
    }
}
