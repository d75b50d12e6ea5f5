/// The readings that a PDF's layout allows, the plainest first.
///
/// The way of a row comes from its column, from its section, or from the change in a balance beside
/// it. Few readings are tried, since among many one would add up by chance.
struct PDFReadings {
    private static let mostColumns = 5
    /// With more sections than this, none is tried against its title.
    private static let mostSectionsToVary = 16

    private let table: PrintedTable
    private let isDebt: Bool
    /// The rows that could be transactions.
    private let candidates: [Int]
    /// The sections that hold transactions, going by their titles and their rows' words.
    private let likelySections: Set<Int>
    private let columns: PrintedColumns
    /// Whether a plus sets a row apart from those without a sign, as it does where none has a minus.
    private let plusIsReversal: Bool

    init(of table: PrintedTable, isDebt: Bool) {
        self.table = table
        self.isDebt = isDebt
        let rows = table.rows
        candidates = rows.indices.filter { index in
            !rows[index].dates.isEmpty && !RowWords.isBalance(rows[index].texts.first ?? "")
                && rows[index].amounts.contains { $0.size != 0 }
        }
        let dated = candidates.map { rows[$0] }.filter(\.isDated)
        likelySections = Set(
            dated.filter { row in
                let section = table.sections[row.section]
                return row.hasWords || section.way != nil && !section.isOfBalances
            }.map(\.section))
        let likely = candidates.filter { [likelySections] in
            likelySections.contains(rows[$0].section) && (rows[$0].isDated || !rows[$0].mayBeSum)
        }
        columns = PrintedColumns(of: rows, among: likely, most: Self.mostColumns)
        let signs = likely.compactMap { rows[$0].amounts.first?.sign }
        plusIsReversal = signs.contains(.none) && !signs.contains(.minus)
    }

    /// The rows that a reading is expected to take.
    var expectedRows: [Int] { selection(withSums: false, withUndated: false) }

    /// The readings that depart from the titles in `departures` sections. With none, these include
    /// those by columns and by the balance.
    func all(departures: Int) -> [PDFReading] {
        var selections: [[Int]] = []
        for withUndated in [false, true] {
            for withSums in [true, false] {
                let rows = selection(withSums: withSums, withUndated: withUndated)
                if !rows.isEmpty, !selections.contains(rows) { selections.append(rows) }
            }
        }
        return selections.flatMap { rows in
            let byColumns =
                departures == 0 ? byColumns(rows) : departures == 1 ? byBalancedSections(rows) : []
            return byColumns + bySections(rows, departures: departures)
        }
    }

    /// Beside a table with a running balance, another may repeat its cheques or list reverted rows.
    private func byBalancedSections(_ rows: [Int]) -> [PDFReading] {
        let balanced = rows.filter { columns.positions(inRow: $0).contains(columns.count - 1) }
        let sections = Set(balanced.map { table.rows[$0].section })
        let kept = rows.filter { sections.contains(table.rows[$0].section) }
        return kept.count < rows.count
            ? byColumns(kept).filter { $0.items.contains { $0.balance != nil } } : []
    }

    private func selection(withSums: Bool, withUndated: Bool) -> [Int] {
        var datedSections: Set<Int> = []
        var lastDated: [Int: Int] = [:]
        for index in candidates where table.rows[index].isDated {
            lastDated[table.rows[index].section] = index
        }
        return candidates.filter { index in
            let row = table.rows[index]
            guard likelySections.contains(row.section) else { return false }
            guard !row.isDated else {
                datedSections.insert(row.section)
                return withSums || !row.mayBeSum
            }
            // A real total has no more rows of its section below it.
            let mayBeShop = withSums && index < lastDated[row.section] ?? 0
            return withUndated && (!row.mayBeSum || mayBeShop) && row.hasWords
                && datedSections.contains(row.section)
        }
    }

    /// `way` is 1 if an amount without a sign is money in, and -1 if it is money out.
    private func signed(_ amount: PrintedAmount, way: Int) -> Int {
        switch amount.sign {
        case .marked(let direction): direction == .moneyIn ? amount.size : -amount.size
        case .minus: -way * amount.size
        case .plus: (plusIsReversal ? -way : way) * amount.size
        case .none: way * amount.size
        }
    }

    // MARK: By columns

    /// Each column is money in, money out, the balance, or none of those.
    private func byColumns(_ rows: [Int]) -> [PDFReading] {
        var assignments: [[Int]] = [[]]
        for _ in 0..<columns.count {
            assignments = assignments.flatMap { ways in [1, -1, 0].map { ways + [$0] } }
        }
        return assignments.flatMap { ways -> [PDFReading] in
            let lastUsed = ways.lastIndex { $0 != 0 } ?? ways.count
            let balances: [Int?] = [nil] + ways.indices.filter { $0 > lastUsed }
            return balances.compactMap { reading(of: rows, ways: ways, balanceColumn: $0) }
        }
    }

    /// Nil unless every dated row has one amount, or only a balance.
    private func reading(of rows: [Int], ways: [Int], balanceColumn: Int?) -> PDFReading? {
        var items: [PDFReading.Item] = []
        for index in rows {
            let row = table.rows[index]
            let placed = columns.positions(inRow: index)
            let used = row.amounts.indices.filter {
                row.amounts[$0].size != 0 && placed[$0].map { ways[$0] } ?? 0 != 0
            }
            let balance = balanceColumn.flatMap(placed.firstIndex).map {
                row.amounts[$0].balance(isDebt: isDebt)
            }
            guard used.count == 1, let column = placed[used[0]] else {
                if used.isEmpty, balance != nil || !row.isDated { continue }
                return nil
            }
            items.append(
                PDFReading.Item(
                    row: index, amountIndex: used[0],
                    amount: signed(row.amounts[used[0]], way: ways[column]), balance: balance))
        }
        return items.isEmpty ? nil : PDFReading(items: items, isDebt: isDebt)
    }

    // MARK: By the balance

    /// Where each row ends in an amount and a balance, the columns need not line up. `start` gives
    /// the way of the oldest row.
    func byBalance(from start: Int) -> [PDFReading] {
        let rows = selection(withSums: true, withUndated: true).filter {
            table.rows[$0].amounts.count > 1
        }
        return [rows, rows.reversed()].compactMap { ordered in
            var previous = start
            var items: [PDFReading.Item] = []
            for index in ordered {
                let amounts = table.rows[index].amounts
                let balance = amounts[amounts.count - 1].balance(isDebt: isDebt)
                guard
                    let used = amounts.dropLast().lastIndex(where: {
                        $0.size == abs(balance - previous)
                    })
                else { return nil }
                items.append(
                    PDFReading.Item(
                        row: index, amountIndex: used, amount: balance - previous, balance: balance)
                )
                previous = balance
            }
            return items.isEmpty
                ? nil : PDFReading(items: items.sorted { $0.row < $1.row }, isDebt: isDebt)
        }
    }

    // MARK: By sections

    private func bySections(_ selected: [Int], departures: Int) -> [PDFReading] {
        let chosen = Set(selected)
        let others = candidates.filter { index in
            let row = table.rows[index]
            return !chosen.contains(index) && !row.mayBeSum && !likelySections.contains(row.section)
                && !table.sections[row.section].isOfBalances
        }
        let bySection = Dictionary(grouping: (selected + others).sorted()) {
            table.rows[$0].section
        }
        let rows = bySection.sorted { $0.key < $1.key }.map(\.value)
        guard departures == 0 || rows.count <= Self.mostSectionsToVary else { return [] }

        let isOn = rows.map { $0.contains(where: chosen.contains) }
        var baselines: [[Int]] = []
        for ways in [titledWays(of: rows), rows.map { _ in 1 }, rows.map { _ in -1 }] {
            let baseline = zip(ways, isOn).map { $1 ? $0 : 0 }
            if !baselines.contains(baseline) { baselines.append(baseline) }
        }
        return baselines.flatMap { Self.varying($0, in: departures) }.map { ways in
            let items = zip(rows, ways).filter { $1 != 0 }.flatMap { rows, way in
                rows.compactMap { item(inRow: $0, way: way) }
            }
            return PDFReading(items: items.sorted { $0.row < $1.row }, isDebt: isDebt)
        }
    }

    private func item(inRow index: Int, way: Int) -> PDFReading.Item? {
        guard let used = columns.mainAmount(inRow: index) else { return nil }
        return PDFReading.Item(
            row: index, amountIndex: used, amount: signed(table.rows[index].amounts[used], way: way)
        )
    }

    /// Most rows of a section go as its title says, and one without a title goes like the last.
    private func titledWays(of groups: [[Int]]) -> [Int] {
        var way = isDebt ? -1 : 1
        return groups.map { rows in
            guard let first = rows.first,
                let direction = table.sections[table.rows[first].section].way?.direction(
                    isDebt: isDebt)
            else { return way }
            let mostlyIn =
                rows.compactMap { item(inRow: $0, way: 1)?.amount.signum() }.reduce(0, +) >= 0
            way = mostlyIn == (direction == .moneyIn) ? 1 : -1
            return way
        }
    }

    /// Every list that differs from `ways` in just `count` places, from `start` on.
    private static func varying(_ ways: [Int], in count: Int, from start: Int = 0) -> [[Int]] {
        guard count > 0 else { return [ways] }
        return ways.indices.dropFirst(start).flatMap { place in
            [1, -1, 0].filter { $0 != ways[place] }.flatMap { way in
                var varied = ways
                varied[place] = way
                return varying(varied, in: count - 1, from: place + 1)
            }
        }
    }
}
