import Ledger

enum RowOrder {
    private struct Entry {
        let time: Int
        let id: Int
        let row: Row
    }

    /// The rows by day, then time of day, then id. Nil if they are in that order already.
    static func chronological(_ times: [LocalTime], ids: Column) -> [Row]? {
        var numbers: [Int] = []
        var texts: CodedColumn?
        switch ids {
        case .scaled(let units, _): numbers = units
        case .coded(let column, _): texts = column
        case .days: break
        }
        func entry(_ row: Int) -> Entry {
            let time = Int(times[row].day.number) << 17 + Int(times[row].secondOfDay)
            return Entry(
                time: time, id: texts.map { Int($0.codes[row]) } ?? numbers[row], row: Row(row))
        }
        func precedes(_ left: Entry, _ right: Entry) -> Bool {
            if left.time != right.time { return left.time < right.time }
            guard let strings = texts?.strings else { return left.id < right.id }
            // Shorter first, so that ids that are numbers kept as text still count upwards.
            return strings.withBytes(Int32(left.id)) { first in
                strings.withBytes(Int32(right.id)) { second in
                    first.count != second.count
                        ? first.count < second.count : first.lexicographicallyPrecedes(second)
                }
            }
        }
        guard times.indices.dropFirst().contains(where: { precedes(entry($0), entry($0 - 1)) })
        else { return nil }
        return times.indices.map(entry).sorted(by: precedes).map(\.row)
    }
}
