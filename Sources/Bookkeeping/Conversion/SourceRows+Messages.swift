import Ledger
import Readers
import Support

extension SourceRows {
    /// Enough of a row for the user to find it in their database.
    func describe(_ row: Row) -> String {
        let id = columns[.id]?[row].stored ?? "\(row + 1)"
        var parts = [title, "id \(id)"]
        let day = times[row].day
        if day != .undated { parts.append(day.iso) }
        if let name = columns[.name]?[row].stored { parts.append(name.quoted) }
        return parts.joined(separator: ", ")
    }

    func amountTooLarge(at row: Row) -> Diagnostic {
        let amount = billed.numbers[row]?.text ?? ""
        return Diagnostic(
            "\(describe(row)): the amount \(amount) is past the limit of 2^53 minor units")
    }
}
