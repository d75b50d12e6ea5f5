import Ledger
import Readers
import Support

/// What an import did, file by file.
struct ImportReport {
    private static let mostListed = 20

    private let isTrial: Bool
    private var lines: [String] = []
    private var addedCount = 0

    init(isTrial: Bool) {
        self.isTrial = isTrial
    }

    var text: String { lines.map { $0.printable + "\n" }.joined() }

    mutating func add(_ statement: Statement, named name: String, added: [StoredRow]) {
        addedCount += added.count
        lines.append(
            "\(name) (\(statement.format)): \(added.count.counted("row")) \(isTrial ? "to add" : "added"), "
                + "\((statement.rows.count - added.count).withSeparators) already there, \(statement.leftOut.count.withSeparators) left out"
        )
        if !statement.remarks.isEmpty {
            lines.append("  Read with " + statement.remarks.joined(separator: ", "))
        }
        var sums: [Currency: (first: Day, last: Day, out: Int128, in: Int128)] = [:]
        for row in statement.rows {
            let sum = sums[row.currency] ?? (row.day, row.day, 0, 0)
            sums[row.currency] = (
                min(sum.first, row.day), max(sum.last, row.day),
                sum.out + Int128(max(0, row.amount)),
                sum.in + Int128(max(0, -row.amount))
            )
        }
        for (currency, sum) in sums.sorted(by: { $0.key.code < $1.key.code }) {
            let out = currency.text(Int(clamping: sum.out))
            let received = currency.text(Int(clamping: sum.in))
            lines.append(
                "  \(sum.first.iso) to \(sum.last.iso): \(out) out and \(received) in, \(currency.code)"
            )
        }
        lines += statement.leftOut.prefix(Self.mostListed).map {
            "  Left out line \($0.line): \($0.reason)"
        }
        if statement.leftOut.count > Self.mostListed {
            lines.append("  … and \(statement.leftOut.count - Self.mostListed) more")
        }
        guard isTrial, !added.isEmpty else { return }
        let preview = added.prefix(Self.mostListed).map { row in
            let amount = row.currency.text(abs(row.amount))
            return [
                row.day.iso, row.amount >= 0 ? amount : "", row.amount < 0 ? amount : "",
                row.name ?? "",
                row.category ?? "",
            ]
        }
        lines += TextTable(
            headings: ["date", "out", "in", "name", "category"], rightAligned: ["out", "in"],
            rows: preview
        ).lines.map { "  " + $0 }
    }

    mutating func finish(number: Int, account: String) {
        lines.append(
            isTrial
                ? "Nothing was stored."
                : "Import \(number) added \(addedCount.counted("row")) to \(account). To take it back: expense-site import --undo \(number)"
        )
    }
}
