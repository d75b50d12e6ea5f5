import Ledger
import Support

/// A whole column of amounts, read with the decimal mark that all of it shows.
package struct AmountColumn: Sendable {
    /// Nil where the cell is empty.
    package var numbers: [DecimalNumber?]
    /// The codes of currencies written in the cells, if any are.
    package let currencies: CodedColumn?
    /// Whether `DR` or `CR` stands beside each amount, if it does beside any.
    package let isMoneyOut: [Bool?]?
    /// The decimal mark, if the cells or the caller settled it.
    package let mark: ReadingOptions.DecimalMark?

    /// Throws `UnreadableCells`, or an `Ambiguity` if `mark` is nil and the cells do not show it.
    package init(_ column: RawColumn, mark given: ReadingOptions.DecimalMark?, currency: Currency?)
        throws
    {
        let strings = column.strings
        let written = Self.amounts(in: strings)
        let mark = try given ?? Self.chooseMark(for: written, in: column, currency: currency)
        let textNumbers = written.map { $0?.number(mark ?? .point) }
        var unreadable: [Int] = []
        numbers = (0..<column.count).map { row in
            let number: DecimalNumber?
            switch column[row] {
            case .null: return nil
            case .integer(let value): number = value == .min ? nil : DecimalNumber(units: value)
            case .real(let value): number = DecimalNumber(value)
            case .text(let code):
                number = textNumbers[code]
                if number == nil, Self.isBlank(strings[code]) { return nil }
            }
            if number == nil { unreadable.append(row) }
            return number
        }
        try UnreadableCells.check(unreadable, of: column, expected: "an amount")

        func perRow<Detail>(_ detail: (WrittenAmount) -> Detail?) -> [Detail?]? {
            guard written.contains(where: { $0.flatMap(detail) != nil }) else { return nil }
            return (0..<column.count).map { row in
                if case .text(let code) = column[row] { written[code].flatMap(detail) } else { nil }
            }
        }
        currencies = perRow(\.currency?.code).map { CodedColumn($0) }
        isMoneyOut = perRow(\.isMoneyOut)
        self.mark = mark
    }

    /// Whether a cell says that there is no amount.
    package static func isBlank(_ text: String?) -> Bool {
        ["", "-", "--", "–", "—", "/", "n/a", "null"].contains((text ?? "").trimmed.lowercased())
    }

    /// The mark that the cells prove, if they prove one.
    package static func provenMark(in column: RawColumn) -> ReadingOptions.DecimalMark? {
        provenMark(of: amounts(in: column.strings))
    }

    private static func amounts(in strings: StringTable) -> [WrittenAmount?] {
        strings.indices.map { code in strings.withBytes(code) { WrittenAmount($0) } }
    }

    /// Where cells disagree the majority wins, and the others are then reported as unreadable.
    private static func provenMark(of amounts: [WrittenAmount?]) -> ReadingOptions.DecimalMark? {
        let proofs = amounts.compactMap { $0?.provenMark }
        return proofs.isEmpty
            ? nil : proofs.count { $0 == .comma } * 2 > proofs.count ? .comma : .point
    }

    private static func chooseMark(
        for amounts: [WrittenAmount?], in column: RawColumn, currency: Currency?
    ) throws
        -> ReadingOptions.DecimalMark?
    {
        if let proven = provenMark(of: amounts) { return proven }
        guard let code = amounts.firstIndex(where: { $0?.isAmbiguous == true }),
            let amount = amounts[code]
        else {
            return nil
        }
        if amount.suggestsPoint { return .point }
        switch (amount.currency ?? currency)?.decimals {
        case 0: return amount.groupingReading
        case 3 where amount.groupingReading == .comma: return .point
        default: break
        }
        let text = column.strings[Int32(code)] ?? ""
        throw Ambiguity(
            problem: "nothing in \(column.name.quoted) shows which mark comes before the decimals",
            option: "decimal",
            readings: ReadingOptions.DecimalMark.allCases.map {
                Ambiguity.Reading(
                    value: $0.rawValue,
                    example: "\(text) is \(amount.number($0)?.shortest.text ?? "")")
            })
    }
}
