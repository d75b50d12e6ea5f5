import Ledger
import Site
import Store
import Support

/// The flags that `add` and `edit` share.
struct RowFlags: FlagGroup {
    /// No `ValueFlag`: like a wrong amount, a wrong date is bad input and not bad usage.
    let date = TextFlag("date", "DATE", help: "written 2025-03-05")
    let category = TextFlag("category", "PATH", help: "such as Food:Coffee")
    let notes = TextFlag("notes", "TEXT", help: "a note")
    let business = Switch("business", help: "a business expense")
    let personal = Switch("no-business", help: "a personal one")
    let account = TextFlag("account", "NAME", help: "such as Cash")
    let tags = RepeatedFlag("tag", "TAG", help: "a tag; together they replace the row's")
    let kind = ValueFlag("kind", choices: Kind.allCases, help: "the kind of row")
    let receipt = TextFlag(
        "receipt", "FILE", help: "a PDF or a picture, which is copied to receipts/")

    /// What these flags, `--currency` and an amount set on a row.
    func changes(in invocation: Invocation, amount: String?) throws -> RowChanges {
        var changes = RowChanges()
        changes.amount = amount
        changes.isBusiness = try isBusiness(in: invocation)
        changes.day = try invocation[date]?.day()
        changes.kind = try invocation[kind]
        changes.currency = try SettingFlags(invocation).currency
        changes.category = invocation[category]?.text
        changes.notes = invocation[notes]?.text
        changes.account = invocation[account]?.text
        if !invocation[tags].isEmpty { changes.tags = invocation[tags].map(\.text) }

        if changes.currency != nil, amount == nil {
            invocation.log.warn(
                "the row keeps its currency", hint: "to change that, give --amount as well")
        }
        return changes
    }

    private func isBusiness(in invocation: Invocation) throws -> Bool? {
        switch (invocation[business], invocation[personal]) {
        case (true, true): throw UsageError("give --business or --no-business, not both")
        case (true, false): true
        case (false, true): false
        case (false, false): nil
        }
    }
}
