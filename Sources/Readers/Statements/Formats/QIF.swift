import Ledger
import Support

/// Quicken's interchange format: a letter starts each line, and `^` ends each record.
enum QIF {
    private typealias Line = (letter: Character, text: String)

    /// Any other section holds transactions, since the names of those are translated.
    private static let lists = [
        "account", "cat", "class", "tag", "memorized", "security", "prices", "budget", "invitem",
        "template",
    ]

    static func cells(of file: SourceFile, log: DiagnosticLog) throws -> StatementCells {
        var records = RecordList()
        var (section, account) = ("", String?.none)
        var (lines, start) = ([Line](), 1)
        func finishRecord() {
            defer { lines = [] }
            guard !lines.isEmpty else { return }
            // In lists of accounts and categories the same letters mean other things.
            if section == "account" { account = lines.first { $0.letter == "N" }?.text }
            if section == "invst" { return records.leaveOut(line: start, "an investment") }
            guard !lists.contains(section) else { return }
            let parts = parts(of: lines) {
                log.warn(
                    "\(file.name):\(start): these splits do not add up to the amount, so the whole is one row"
                )
            }
            if parts.isEmpty { records.leaveOut(line: start, "no amount") }
            for part in parts { records.add(part.merging([.account: account]) { $1 }, line: start) }
        }
        for (number, bytes) in file.bytes.split(
            separator: .lineFeed, omittingEmptySubsequences: false
        ).enumerated() {
            let line = String(decoding: bytes, as: UTF8.self).trimmed
            guard let letter = line.first else { continue }
            if letter == "^" || letter == "!" { finishRecord() }
            if letter == "!" {
                let header = line.dropFirst().lowercased()
                if header == "account" || header.hasPrefix("type") {
                    section = String(header.trimmingPrefix("type").trimmingPrefix(":")).trimmed
                }
            } else if letter != "^" {
                if lines.isEmpty { start = number + 1 }
                lines.append((letter, String(line.dropFirst()).trimmed))
            }
        }
        finishRecord()
        return records.cells(format: "QIF", settled: ReadingOptions(spending: .negative))
    }

    /// A row for each split if they add up to the amount, or else the whole.
    private static func parts(of lines: [Line], whenUneven warn: () -> Void) -> [[ColumnRole:
        String?]]
    {
        func value(_ letter: Character) -> String? {
            lines.first { $0.letter == letter && !$0.text.isEmpty }?.text
        }
        func part(amount: String?, category: String?, notes: String?) -> [ColumnRole: String?] {
            // A category in brackets is another account, and a class may follow a slash.
            let isTransfer = category?.hasPrefix("[") == true
            return [
                .date: value("D"), .name: value("P"), .amount: amount, .notes: notes ?? value("M"),
                .category: isTransfer ? nil : category.map { String($0.prefix { $0 != "/" }) },
                .kind: isTransfer ? Kind.transfer.rawValue : nil,
            ]
        }
        guard let total = value("T") ?? value("U") else { return [] }
        var splits: [(category: String?, notes: String?, amount: String?)] = []
        for line in lines where "SE$".contains(line.letter) {
            if line.letter == "S" || splits.isEmpty
                || splits[splits.count - 1].amount != nil && line.letter == "$"
            {
                splits.append((nil, nil, nil))
            }
            switch line.letter {
            case "S": splits[splits.count - 1].category = line.text
            case "E": splits[splits.count - 1].notes = line.text.isEmpty ? nil : line.text
            default: splits[splits.count - 1].amount = line.text
            }
        }
        let addsUp = ReadingOptions.DecimalMark.allCases.contains { mark in
            func number(_ text: String?) -> Fraction? {
                text.flatMap { WrittenAmount($0.utf8)?.number(mark) }.map(Fraction.init)
            }
            let sum = Fraction.sum(of: splits.map { number($0.amount) })
            return sum != nil && sum == number(total)
        }
        if !splits.isEmpty, addsUp {
            return splits.map { part(amount: $0.amount, category: $0.category, notes: $0.notes) }
        }
        if !splits.isEmpty { warn() }
        return [part(amount: total, category: value("L"), notes: nil)]
    }
}
