import Ledger

/// The order of a ledger: by day, then by time of day, then by id.
struct RowOrder {
    /// All that the sort compares, side by side, so that it need not look in the columns.
    private struct Entry {
        let moment: Int
        /// The id itself, or its code if ids are text.
        let id: Int
        let row: Row
    }

    /// Enough for the seconds of a day.
    private static var timeOfDayBits: Int { 17 }

    private let times: [LocalTime]
    /// One for each row, unless ids are dates, which say nothing of the order.
    private let ids: [Int]?
    /// Set if ids are text.
    private let idTexts: CodedColumn?

    init(times: [LocalTime], ids column: Column) {
        self.times = times
        ids = if case .scaled(let numbers, _) = column { numbers } else { nil }
        idTexts = if case .coded(let texts, _) = column { texts } else { nil }
    }

    /// The rows in order. Nil if they are so already, as most sources' are.
    func rowsIfOutOfOrder() -> [Row]? {
        let rows = 0..<Row(times.count)
        let isOutOfOrder = rows.dropFirst().contains { row in
            precedes(entry(for: row), entry(for: row - 1))
        }
        guard isOutOfOrder else { return nil }
        var entries = rows.map { entry(for: $0) }
        entries.sort { precedes($0, $1) }
        return entries.map(\.row)
    }

    @inline(__always)
    private func entry(for row: Row) -> Entry {
        let time = times[row]
        let moment = (Int(time.day.number) << Self.timeOfDayBits) + Int(time.secondOfDay)
        let id = ids?[row] ?? Int(idTexts?.codes[row] ?? 0)
        return Entry(moment: moment, id: id, row: row)
    }

    @inline(__always)
    private func precedes(_ left: Entry, _ right: Entry) -> Bool {
        if left.moment != right.moment { return left.moment < right.moment }
        guard let strings = idTexts?.strings else { return left.id < right.id }
        return Self.text(Code(left.id), precedes: Code(right.id), in: strings)
    }

    /// Shorter first, so that ids that are numbers kept as text still count upwards.
    private static func text(_ left: Code, precedes right: Code, in strings: StringTable) -> Bool {
        strings.withBytes(left) { leftBytes in
            strings.withBytes(right) { rightBytes in
                if leftBytes.count != rightBytes.count { return leftBytes.count < rightBytes.count }
                return leftBytes.lexicographicallyPrecedes(rightBytes)
            }
        }
    }
}
