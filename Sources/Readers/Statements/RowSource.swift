import Ledger
import Support

/// Where in a statement a row stood, and what the bank wrote there.
package struct RowSource: Sendable {
    package internal(set) var line = 0
    /// A JSON object of the row's cells by their headings, before any of them was interpreted.
    package internal(set) var cells = ""
    /// The bank's identifier of the row. Banks reuse these, so only a correction goes by it.
    package internal(set) var reference: String?
    /// The identifier of an earlier row that this one replaces or withdraws.
    package internal(set) var corrects: String?
    /// Whether the row only says that the one it corrects never happened.
    package internal(set) var isWithdrawal = false
    /// The day of booking, where the row's own is that of the purchase.
    package internal(set) var bookingDay: Day?
}

/// One cell of a row, with its heading or tag.
struct WrittenCell {
    let label: String
    let text: String
}

extension [WrittenCell] {
    /// As `RowSource.cells` holds them. A label that occurs again gets a number.
    var json: String {
        var counts: [String: Int] = [:]
        let entries = filter { !$0.text.isEmpty }.map { cell -> (String, JSON) in
            counts[cell.label, default: 0] += 1
            let count = counts[cell.label, default: 1]
            return (count == 1 ? cell.label : "\(cell.label) \(count)", .string(cell.text))
        }
        return JSON.object(entries).text
    }

    /// The same for each row that one entry is split into, with its number. A long entry is cut
    /// short, or its copies would grow with the square of its length.
    func json(inParts count: Int) -> [String] {
        guard count > 1 else { return [json] }
        let shared = Array(prefix(100))
        return (1...count).map { (shared + [WrittenCell(label: "part", text: String($0))]).json }
    }
}
