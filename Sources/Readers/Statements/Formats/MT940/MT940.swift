import Ledger
import Support

/// SWIFT's statement, and its interim report MT942: fields that each begin with a tag such as `:61:`.
enum MT940: TextFormat {
    static let name = "MT940"

    static func recognises(opening: String) -> Bool {
        let tags = Set(
            opening.split(separator: "\n").compactMap { MT940Field.tag(starting: String($0)) })
        return tags.contains("25") && !tags.isDisjoint(with: ["20", "60F", "60M", "61"])
    }

    static func cells(
        of file: SourceFile, in context: Statement.Context, log: DiagnosticLog
    ) throws -> StatementCells {
        let fields = try MT940Field.all(in: file)
        var records = RecordList()
        var account: String?
        var currency: String?
        var unclosedLine: Int?
        for (index, field) in fields.enumerated() {
            switch field.tag {
            case "25":
                account = accountNumber(in: field)
                records.declaredAccounts.append(StatementCells.Account(identifier: account))
            case "34F":
                currency = String(field.lines[0].prefix(3))
            case "60F", "60M", "60", "62F", "62M", "62":
                let balance = try balance(in: field, account: account, currency: currency)
                currency = balance.currency
                unclosedLine = balance.kind == .opening ? field.line : nil
                records.add(balance: balance)
            case "61":
                let entry = try MT940Entry(field, details: details(in: fields[(index + 1)...]))
                if entry.isExpected {
                    records.leaveOut(line: field.line, .pending)
                } else {
                    records.add(
                        entry.record(account: account, currency: currency), line: field.line)
                }
            default:
                break
            }
        }
        if let unclosedLine {
            throw Diagnostic(
                "it is cut off: the statement that opens on line \(unclosedLine) has no closing balance",
                hint: "download it again")
        }
        return records.cells(
            format: name, settled: ReadingOptions(spending: .negative, decimal: .comma))
    }

    /// The text in the fields after a transaction. `:NS:` is an older field, with numbered lines.
    private static func details(in following: ArraySlice<MT940Field>) -> [String] {
        let own = following.prefix { ["86", "NS"].contains($0.tag) }
        let standard = own.filter { $0.tag == "86" }.flatMap(\.lines)
        guard standard.isEmpty else { return standard }
        return own.flatMap(\.lines).map { String($0.dropFirst(2)) }.filter {
            $0.contains(where: \.isLetter)
        }
    }

    /// Some banks write the currency after the number.
    private static func accountNumber(in field: MT940Field) -> String {
        let written = field.lines[0].filter { !$0.isWhitespace }
        let endsInCurrency =
            written.count > 3 && CurrencySigns.currency(for: String(written.suffix(3))) != nil
        return endsInCurrency ? String(written.dropLast(3)) : written
    }

    private static func balance(in field: MT940Field, account: String?, currency: String?) throws
        -> StatedFigure
    {
        let pattern =
            #/(?<side>[CD])(?<date>\d{6})(?<currency>[A-Z]{3})?(?<amount>\d+(?:[,.]\d*)?)/#
        guard let match = field.lines[0].trimmed.wholeMatch(of: pattern) else {
            throw field.unreadable(as: "a balance")
        }
        return StatedFigure(
            kind: field.tag.hasPrefix("60") ? .opening : .closing, line: field.line,
            amount: (match.side == "D" ? "-" : "") + MT940Entry.decimal(match.amount),
            date: MT940Entry.day(match.date)?.iso, account: account,
            currency: match.currency.map(String.init) ?? currency)
    }
}
