import Ledger
import Readers

/// An account's stated balances in the order of time, held against its rows.
///
/// Each balance implies one that the account had before any row. Where that changes from one
/// balance to the next, rows are missing between them.
struct BalanceLine {
    /// A row of the account.
    struct Entry {
        let day: Day
        /// Money in is positive.
        let movement: Int
        /// The first day of the download that it came from. Nil if it was typed in.
        let downloadStart: Day?
    }

    /// One stated balance.
    struct Point {
        let balance: StatedBalance
        /// The balance before any row, as this one implies it.
        let origin: Int
        /// Also with the rows near its day all before it, or all after it. Another download may
        /// date a row by its purchase and not by its booking.
        let possibleOrigins: Set<Int>
    }

    private static let doubtfulDays = 7

    private(set) var points: [Point] = []
    let movements: RunningSums

    /// `entries` are the account's rows by their ids, and the downloads have theirs.
    init(entries: [Int: Entry], downloads: [Download]) {
        let all = RunningSums(entries.values.map { ($0.day, $0.movement) })
        let idsByDay = Dictionary(grouping: entries.keys) { entries[$0]?.day }
        movements = all
        for download in downloads.sorted(by: {
            ($0.days?.upperBound ?? .undated) < ($1.days?.upperBound ?? .undated)
        })
        where !download.balances.isEmpty {
            let ownMovements = Dictionary(download.rows.map { ($0.id, $0.movement) }) { $0 + $1 }
            let own = RunningSums(
                download.rows.map { (entries[$0.id]?.day ?? $0.bookingDay, $0.movement) })
            for balance in download.balances {
                // The download's own rows are in `start` already, in the bank's exact order.
                func origin(cuttingAt day: Day) -> Int {
                    balance.start &- (all.sum(before: day) &- own.sum(before: day))
                }
                let earlierThatDay = (idsByDay[balance.day] ?? []).reduce(0) { sum, id in
                    guard let entry = entries[id] else { return sum }
                    if let movement = ownMovements[id] {
                        return balance.isOpening ? sum : sum &+ entry.movement &- movement
                    }
                    let isEarlier =
                        entry.downloadStart ?? .latest < download.days?.lowerBound ?? .undated
                    return isEarlier ? sum &+ entry.movement : sum
                }
                let likeliest = origin(cuttingAt: balance.day) &- earlierThatDay
                let others = [-Self.doubtfulDays, 0, 1, Self.doubtfulDays + 1].map {
                    origin(cuttingAt: balance.day + $0)
                }
                points.append(
                    Point(
                        balance: balance, origin: likeliest,
                        possibleOrigins: Set(others + [likeliest])))
            }
        }
        points.sort { $0.balance.day < $1.balance.day }
    }

    /// A balance that opens a day closes the one before.
    var anchors: [Account.Anchor] {
        let all = points.map { point in
            let day = point.balance.isOpening ? point.balance.day - 1 : point.balance.day
            return Account.Anchor(day: day, origin: point.origin)
        }
        return all.sorted { $0.day < $1.day }
    }

    /// What is missing before each point, by the points' positions.
    var missingSums: [Int: Int] {
        var sums: [Int: Int] = [:]
        var possible = points.first?.possibleOrigins ?? []
        for (position, point) in points.enumerated().dropFirst() {
            possible.formIntersection(point.possibleOrigins)
            guard possible.isEmpty else { continue }
            let missing = point.origin &- points[position - 1].origin
            if missing != 0 { sums[position] = missing }
            possible = point.possibleOrigins
        }
        return sums
    }
}
