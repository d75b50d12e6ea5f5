import Ledger
import Support

/// What `accounts` prints, in each format.
struct AccountList {
    private static let columnNames = [
        "name", "type", "currency", "rows", "first", "last", "balance", "gaps",
    ]

    let accounts: [Account]

    var tableLines: [String] {
        guard !accounts.isEmpty else { return ["There are no accounts."] }
        let rows = accounts.map {
            cells(of: $0).map(\.plainText) + [$0.gaps.isEmpty ? "" : String($0.gaps.count)]
        }
        let table = TextTable(
            headings: Self.columnNames, rightAligned: ["rows", "balance", "gaps"], rows: rows)
        let gaps = accounts.flatMap(\.gaps).map {
            "Gap in \($0.account.printable): \(Self.text(of: $0))"
        }
        return table.lines + (gaps.isEmpty ? [] : [""] + gaps)
    }

    func csvLines(isForTerminal: Bool) -> [String] {
        let lines = accounts.map { account in
            (cells(of: account) + [.list(account.gaps.map(Self.text))]).map(\.csv).joined(
                separator: ",")
        }
        return [Self.columnNames.joined(separator: ",")]
            + (isForTerminal ? lines.map(\.printable) : lines)
    }

    var json: JSON {
        let objects = accounts.map { account in
            let gaps = account.gaps.map { gap -> JSON in
                [
                    "from": .string(gap.from.iso), "to": .string(gap.to.iso),
                    "missing": JSON(gap.missing.map(gap.currency.text)),
                ]
            }
            return JSON.object(
                Array(zip(Self.columnNames, cells(of: account).map(\.json) + [.array(gaps)])))
        }
        return ["accounts": .array(objects)]
    }

    /// All but the gaps.
    private func cells(of account: Account) -> [QueryCell] {
        let name = account.database.map { "\($0):\(account.name ?? "")" } ?? account.name
        return [
            .text(name), .text(account.type.rawValue), .text(account.currency.code),
            .count(account.rowCount),
            .text(account.days?.lowerBound.iso), .text(account.days?.upperBound.iso),
            .decimal(account.currentBalance.map(account.currency.text)),
        ]
    }

    private static func text(of gap: Gap) -> String {
        let finding = gap.missing.map { "\(gap.currency.text($0)) missing" } ?? "no download"
        return "\(gap.from.iso) to \(gap.to.iso) (\(finding))"
    }
}
