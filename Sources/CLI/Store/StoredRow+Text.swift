import Ledger
import Readers
import Support

extension StoredRow {
    /// The amount as pages show it, where income is positive.
    private var shownAmount: String { currency.text(kind == .income ? -amount : amount) }

    func summary(id: Int) -> String {
        let details =
            [
                name, category, notes, account, isBusiness ? "business" : nil,
                kind == .expense ? nil : kind?.rawValue,
            ]
            + tags.map { "#" + $0 }
        return "\(id): \(day.iso) \(shownAmount) \(currency.code) "
            + details.compactMap(\.self).joined(separator: ", ").printable
    }

    var commandToAdd: String {
        let flags =
            [
                ("date", day.iso), ("currency", currency.code), ("category", category),
                ("notes", notes),
                ("account", account),
            ]
            + [("kind", kind == .expense ? nil : kind?.rawValue)] + tags.map { ("tag", $0) }
        let words =
            flags.flatMap { flag, value in value.map { ["--" + flag, $0] } ?? [] }
            + (isBusiness ? ["--business"] : [])
        let operands = [shownAmount, name ?? ""]
        let arguments = operands[1].hasPrefix("-") ? words + ["--"] + operands : operands + words
        return (["expense-site", "add"] + arguments).map(\.shellQuoted).joined(separator: " ")
            .printable
    }
}
