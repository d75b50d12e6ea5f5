import Diagnostics
import Intake
import Ledger

/// Gives a table's columns their roles: by `--columns`, then by heading, then by what they hold.
struct ColumnFinder {
    private typealias Column = GridSurvey.Column

    private let columns: [Column]
    private let currency: Currency
    private(set) var roles: [ColumnRole: Int] = [:]

    /// Throws an `Ambiguity` if the date or the amount could be one of several columns.
    init(_ survey: GridSurvey, given: String?, currency: Currency) throws {
        (columns, self.currency) = (survey.columns, currency)
        for assignment in given?.split(separator: ",") ?? [] { try assign(String(assignment)) }
        findDate()
        let candidates = findMoney()
        findDirection()
        findCurrencies()
        findTexts()
        guard roles[.date] != nil, hasMoney else { throw question(amounts: candidates) }
    }

    private var free: [Column] { columns.filter { !roles.values.contains($0.index) } }
    private var hasMoney: Bool { [.amount, .moneyOut, .moneyIn].contains { roles[$0] != nil } }

    private mutating func give(_ role: ColumnRole, to column: Column?) {
        if roles[role] == nil { roles[role] = column?.index }
    }

    private mutating func assign(_ assignment: String) throws {
        let sides = assignment.split(separator: "=", maxSplits: 1).map { String($0).trimmed }
        guard sides.count == 2 else {
            throw Diagnostic("--columns cannot read \(assignment.quoted)", hint: "write it as date=1,name=3,amount=4")
        }
        let name = Field(standard: sides[0])?.name ?? sides[0]
        let known: [ColumnRole] = ColumnRole.allCases.filter {
            ![.id, .isIncome, .isExpense, .isDeleted, .time].contains($0)
        }
        guard let role = known.first(where: { $0.rawValue.lowercased() == name.lowercased() }) else {
            throw Diagnostic.unknown("role for --columns called", sides[0], among: known.map(\.rawValue), at: nil)
        }
        let index =
            Int(sides[1]).map { $0 &- 1 } ?? columns.firstIndex { Words.plain($0.heading) == Words.plain(sides[1]) }
        guard let index, columns.indices.contains(index) else {
            throw Diagnostic(
                "there is no column \(sides[1].quoted)", hint: (["the columns are:"] + listing).joined(separator: "\n"))
        }
        roles[role] = index
    }

    /// Of two dates, that of the purchase: by its heading, or else the fuller and then the earlier.
    private mutating func findDate() {
        let named = free.filter { $0.words.dateRank != nil && ($0.holdsDates || $0.cells.isEmpty) }
        let candidates = named.isEmpty ? free.filter(\.holdsDates) : named
        func merit(_ column: Column) -> (Int, Int, Int) {
            let days = column.cells.compactMap { WrittenDate($0.utf8) }.compactMap {
                $0.day(in: .dmy) ?? $0.day(in: .mdy)
            }
            let isFull = days.count * 10 >= column.cells.count * 8
            return (
                isFull ? 1 : 0, column.words.dateRank ?? 0, -days.reduce(0) { $0 + Int($1.number) } / max(1, days.count)
            )
        }
        give(.date, to: candidates.first { column in candidates.allSatisfy { merit($0) <= merit(column) } })
    }

    /// Returns the columns that could be the amount, where it stays open.
    private mutating func findMoney() -> [Column] {
        guard !hasMoney else { return [] }
        let numeric = free.filter { $0.holdsAmounts || $0.filled.isEmpty }
        let named = numeric.compactMap { column in
            column.filled.isEmpty && !column.cells.isEmpty
                ? nil : column.words.amountRank(in: currency).map { (column: column, rank: $0) }
        }
        var best = named.filter { candidate in named.allSatisfy { $0.rank <= candidate.rank } }.map(\.column)
        let (out, received) = (numeric.first(where: \.words.isOut), numeric.first(where: \.words.isIn))
        let isSigned = best.contains { $0.filled.contains { WrittenAmount($0.utf8)?.isNegative == true } }
        if out != nil, received != nil, !isSigned {
            give(.moneyOut, to: out)
            give(.moneyIn, to: received)
            return []
        }
        if best.isEmpty, let out, !out.filled.isEmpty {
            give(.moneyOut, to: out)
            return []
        }
        if best.isEmpty {
            // Without a telling heading, money is what has decimals or signs, unlike numbers of accounts and cheques.
            best = numeric.filter { column in
                column.words.couldBeMoney
                    && column.filled.contains { !$0.utf8.allSatisfy(\.isDigit) && WrittenAmount($0.utf8) != nil }
                    && !column.holdsDates
            }
            best = best.filter { column in !best.contains { $0.index != column.index && Self.isBalance(column, of: $0) }
            }
        }
        let isComplete = best.first.map { $0.words.namesMoney || $0.filled.count == $0.cells.count } ?? false
        if isComplete, best.allSatisfy({ $0.cells == best[0].cells }) { give(.amount, to: best.first) }
        return best
    }

    /// Whether one column moves by the other from row to row, in either order of the rows.
    private static func isBalance(_ balance: Column, of amounts: Column) -> Bool {
        func units(_ column: Column) -> [Int?] {
            column.cells.map {
                WrittenAmount($0.utf8).flatMap { $0.number(.point) ?? $0.number(.comma) }?.rounded(toScale: 3)
            }
        }
        let (totals, steps) = (units(balance), units(amounts))
        let pairs = totals.indices.dropFirst().compactMap { row in
            totals[row].flatMap { now in totals[row - 1].map { (row, abs(now - $0)) } }
        }
        return pairs.count >= 2
            && [0, 1].contains { back in pairs.count { steps[$0.0 - back].map(abs) == $0.1 } * 10 >= pairs.count * 8 }
    }

    private mutating func findDirection() {
        guard roles[.amount] != nil else { return }
        let candidates = free.filter { column in
            let words = Set(column.filled + column.cells.filter { $0 == "-" })
            let known = words.filter { SignReader.isMoneyOut($0) != nil }
            // A lone letter, or one word throughout, may be a code for something else.
            let isTelling =
                Set(known.map(SignReader.isMoneyOut)).count == 2
                || known.contains { $0.count > 1 || !$0.allSatisfy(\.isASCII) }
            return isTelling && !column.words.isCategory && column.mostly(known.contains) && column.words.nameRank != 2
        }
        give(.direction, to: candidates.max { $0.filled.count < $1.filled.count })
    }

    private mutating func findCurrencies() {
        let money = [ColumnRole.amount, .moneyOut, .moneyIn].compactMap { roles[$0] }.first ?? 0
        let codes = free.filter { column in
            !column.words.isBalance && (column.words.isCurrency || column.heading.isEmpty)
                && column.mostly { CurrencySigns.currency(for: $0) != nil }
        }
        give(.originalCurrency, to: codes.first(where: \.words.isForeign))
        give(.originalAmount, to: free.first { $0.words.isForeignAmount && $0.holdsAmounts })
        guard columns.indices.contains(money), columns[money].words.currency == nil else { return }
        // The nearest belongs to the amount, and one just after it rather than just before.
        func distance(_ column: Column) -> Int { abs(4 * (column.index - money) - 1) }
        give(.currency, to: codes.filter { !$0.words.isForeign }.min { distance($0) < distance($1) })
    }

    private mutating func findTexts() {
        give(.category, to: free.first { $0.words.isCategory && !$0.holdsAmounts })
        give(.subcategory, to: free.first { $0.words.isSubcategory })
        give(.tags, to: free.first { ["tags", "labels"].contains(Field.key($0.heading)) })
        give(
            .account,
            to: free.first {
                ["account", "accountname"].contains(Field.key($0.heading)) && $0.filled.count == $0.cells.count
            })
        give(.isBusiness, to: free.first { Field(standard: $0.heading) == .isBusiness })
        give(.kind, to: free.first { Field(standard: $0.heading) == .kind })

        // Headings decide, so that each export of one bank is read alike. Variety breaks ties and stands in for them.
        func merit(_ column: Column) -> (Int, Int) { (column.words.nameRank ?? 0, min(column.variety, 2)) }
        let named = free.filter { $0.words.nameRank != nil }
        let unnamed = free.filter { $0.holdsWords && !$0.words.isNotes }
            .max { ($0.variety, $0.filled.joined().count) < ($1.variety, $1.filled.joined().count) }
        give(.name, to: named.first { column in named.allSatisfy { merit($0) <= merit(column) } } ?? unnamed)
        let descriptions = free.filter { $0.words.nameRank == 1 && !$0.words.isForeign }
        let isPayee = roles[.name].map { columns[$0].words.nameRank == 2 } ?? false
        let notes = free.filter(\.words.isNotes)
        give(.notes, to: (isPayee ? descriptions + notes : notes + descriptions).first)
    }

    private var listing: [String] {
        columns.map { column in
            "  \(column.index + 1): \(column.heading.isEmpty ? "" : column.heading + ", as in ")\((column.filled.first ?? "").shortened(to: 40).quoted)"
        }
    }

    private func question(amounts: [Column]) -> any Error {
        let known = [ColumnRole.date, .name].compactMap { role in roles[role].map { "\(role.rawValue)=\($0 + 1)" } }
        guard roles[.date] != nil, !amounts.isEmpty else {
            let lines =
                ["name them, as in --columns date=1,name=2,amount=3 (or out= and in=); the columns are:"] + listing
            return Diagnostic("its columns of dates and amounts cannot be told", hint: lines.joined(separator: "\n"))
        }
        func reading(_ parts: [(String, Column)]) -> Ambiguity.Reading {
            Ambiguity.Reading(
                value: (known + parts.map { "\($0)=\($1.index + 1)" }).joined(separator: ","),
                example: parts.map { "\($0): \($1.filled.prefix(3).joined(separator: "  "))" }.joined(separator: "; "))
        }
        let partial = amounts.filter { $0.filled.count < $0.cells.count }
        let pairs =
            partial.count == 2
            ? [
                reading([("out", partial[0]), ("in", partial[1])]), reading([("out", partial[1]), ("in", partial[0])]),
            ] : []
        let singles = amounts.filter { pairs.isEmpty || $0.filled.count == $0.cells.count }.map {
            reading([("amount", $0)])
        }
        return Ambiguity(
            problem: "more than one column could be the amount", option: "columns", readings: pairs + singles)
    }
}
