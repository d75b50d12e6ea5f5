import Ledger
import Readers
import Support

extension Ledger {
    private static let refundWindow = 120

    /// Gives every row a kind, and turns income positive.
    ///
    /// Money out is an expense. Money in is a refund if its category nets to money out, or if it has none and the same
    /// account paid that name at least as much in the 120 days before. Otherwise it is income.
    /// `stated` is the kind column before any rule changed it.
    package func decidingKinds(stated: CodedColumn, notes: inout ReadingNotes) -> Ledger {
        var kinds = Self.kinds(in: coded(.kind))
        guard kinds.contains(where: { $0 == nil || $0 == .income }) else { return self }
        let open = kinds.indices.filter { kinds[$0] == nil && amounts[$0] < 0 }
        let refunds = refunds(among: open, kinds: kinds)
        for row in open { kinds[row] = refunds.contains(row) ? .expense : .income }
        if !open.isEmpty {
            notes.remarks.append(
                "money in with no kind was taken as \(refunds.count.counted("refund"))"
                    + " and \((open.count - refunds.count).counted("row")) of income")
        }

        // Where all rows were stated to be expenses, one that a rule makes income was written as a positive amount.
        let statedKinds = Self.kinds(in: stated)
        let isFlipped = kinds.indices.map {
            kinds[$0] == .income && (statedKinds[$0] != .expense || amounts[$0] < 0)
        }
        func upright(_ values: [Int]) -> [Int] { zip(values, isFlipped).map { $1 ? -$0 : $0 } }
        var names = StringInterner()
        let codes = Kind.allCases.map { names.code(for: $0.rawValue) }
        let column = kinds.map { codes[$0 == .income ? 1 : $0 == .transfer ? 2 : 0] }
        var changed: [Field: Column] = [
            .kind: .coded(CodedColumn(codes: column, strings: names.table), .text)
        ]
        if case .scaled(let originals, let scale) = self[.originalAmount] {
            changed[.originalAmount] = .scaled(upright(originals), scale: scale)
        }
        return replacing(changed, amounts: upright(amounts))
    }

    private static func kinds(in column: CodedColumn) -> [Kind?] {
        column.perRow { $0.flatMap(Kind.init) }
    }

    private func refunds(among open: [Int], kinds: [Kind?]) -> Set<Int> {
        struct Payee: Hashable {
            let account: Int32
            let name: Int32
        }
        guard !open.isEmpty else { return [] }
        let categories = coded(.category).mapValues { $0.map(CellWords.plain) }
        let accounts = coded(.account)
        let names = coded(.name).mapValues { $0.map(CellWords.plain) }
        func payee(_ row: Int) -> Payee {
            Payee(account: accounts.codes[row], name: names.codes[row])
        }

        var isSought = [Bool](repeating: false, count: names.strings.count)
        for row in open where !names.strings.isBlank(names.codes[row]) {
            isSought[names.codes[row]] = true
        }
        var net = [Int](repeating: 0, count: categories.strings.count)
        var payments: [Payee: [(day: Day, totalSoFar: Int)]] = [:]
        for row in 0..<count where kinds[row] != .transfer {
            net[categories.codes[row]] += amounts[row]
            guard amounts[row] > 0, isSought[names.codes[row]] else { continue }
            let before = payments[payee(row)]?.last?.totalSoFar ?? 0
            payments[payee(row), default: []].append((days[row], before + amounts[row]))
        }
        let refunds = open.filter { row in
            guard categories.strings.isBlank(categories.codes[row]) else {
                return net[categories.codes[row]] > 0
            }
            guard let paid = payments[payee(row)], days[row] != .undated else { return false }
            func total(before day: Day) -> Int {
                let end = paid.partitionPoint { $0.day >= day }
                return end == 0 ? 0 : paid[end - 1].totalSoFar
            }
            return total(before: days[row] + 1) - total(before: days[row] - Self.refundWindow)
                >= -amounts[row]
        }
        return Set(refunds)
    }
}
