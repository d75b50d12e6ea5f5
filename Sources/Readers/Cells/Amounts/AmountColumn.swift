import Ledger
import Support

/// A whole column of amounts, read with the decimal mark that all of it shows.
package struct AmountColumn: Sendable {
    package typealias Mark = ReadingOptions.DecimalMark

    /// With the signs as written. Nil where the cell is blank.
    package let numbers: [DecimalNumber?]
    /// The codes of currencies written in the cells, if any are.
    let currencies: CodedColumn?
    /// What `DR` or `CR` says beside each amount, if it stands beside any.
    let directions: [MoneyDirection?]?
    /// The decimal mark, if the cells or the caller settled it.
    let mark: Mark?

    /// Throws `UnreadableCells`, or an `Ambiguity` if no mark is given and the cells do not show
    /// it. `currency` is that of the cells that name none, and only helps to tell the mark.
    package init(_ column: RawColumn, mark given: Mark?, currency: Currency?) throws {
        let written = Self.writtenAmounts(in: column)
        mark = try given ?? Self.chooseMark(for: written, in: column, currency: currency)
        numbers = try Self.numbers(in: column, written: written, mark: mark ?? .point)
        directions = Self.perRow(written.map { $0?.direction }, in: column)
        currencies = Self.perRow(written.map { $0?.currency?.code }, in: column).map {
            CodedColumn($0)
        }
    }

    /// Each distinct text as an amount, by its code.
    private static func writtenAmounts(in column: RawColumn) -> [WrittenAmount?] {
        let strings = column.strings
        return strings.indices.map { code in strings.withBytes(code) { WrittenAmount($0) } }
    }

    private static func numbers(in column: RawColumn, written: [WrittenAmount?], mark: Mark) throws
        -> [DecimalNumber?]
    {
        let strings = column.strings
        let textNumbers = written.map { $0?.number(mark) }
        let isBlank = strings.indices.map { code in
            textNumbers[code] == nil && CellWords.isBlank(strings[code])
        }
        var unreadable: [Int] = []
        let numbers = (0..<column.count).map { row -> DecimalNumber? in
            let number: DecimalNumber?
            switch column[row] {
            case .null: return nil
            case .text(let code) where isBlank[code]: return nil
            case .text(let code): number = textNumbers[code]
            case .real(let value): number = DecimalNumber(value)
            // The lowest integer cannot be negated.
            case .integer(let value): number = value == .min ? nil : DecimalNumber(units: value)
            }
            if number == nil { unreadable.append(row) }
            return number
        }
        try UnreadableCells.check(unreadable, of: column, expected: "an amount")
        return numbers
    }

    /// Spreads a detail of each distinct text over the rows. Nil if no text has it.
    private static func perRow<Detail>(_ details: [Detail?], in column: RawColumn) -> [Detail?]? {
        guard details.contains(where: { $0 != nil }) else { return nil }
        return (0..<column.count).map { row in
            guard case .text(let code) = column[row] else { return nil }
            return details[code]
        }
    }

    // MARK: The decimal mark

    /// The mark that the cells prove, if they prove one.
    package static func provenMark(in column: RawColumn) -> Mark? {
        provenMark(of: writtenAmounts(in: column))
    }

    /// Where cells disagree the majority wins, and the others are then reported as unreadable.
    private static func provenMark(of amounts: [WrittenAmount?]) -> Mark? {
        let proofs = amounts.compactMap { $0?.provenMark }
        guard !proofs.isEmpty else { return nil }
        let commas = proofs.count { $0 == .comma }
        return commas * 2 > proofs.count ? .comma : .point
    }

    /// Nil if no cell has a mark. Where all that have one are like `1,234`, the currency may tell:
    /// by its sign, by having no decimals, or by having three. Otherwise the user must.
    private static func chooseMark(
        for amounts: [WrittenAmount?], in column: RawColumn, currency: Currency?
    ) throws -> Mark? {
        if let proven = provenMark(of: amounts) { return proven }
        guard let code = amounts.firstIndex(where: { $0?.isAmbiguous == true }),
            let amount = amounts[code]
        else { return nil }
        if amount.suggestsPoint { return .point }
        let decimals = (amount.currency ?? currency)?.decimals
        if decimals == 0 { return amount.groupingReading }
        if decimals == 3, amount.groupingReading == .comma { return .point }

        let text = column.strings[Code(code)] ?? ""
        let readings = Mark.allCases.map { mark in
            let number = amount.number(mark)?.shortest.text ?? ""
            return Ambiguity.Reading(value: mark.rawValue, example: "\(text) is \(number)")
        }
        throw Ambiguity(
            problem: "nothing in \(column.name.quoted) shows which mark comes before the decimals",
            option: "decimal", readings: readings)
    }
}
