import Ledger
import Site
import Store
import Support

/// `accounts`: each account with its rows, balance and gaps.
struct AccountsCommand: Command {
    let name = "accounts"
    let summary = "List the accounts with their balances, and any gaps between downloads"
    let examples = ["expense-site accounts", "expense-site accounts --format json"]

    let format = ValueFlag(
        "format", choices: QueryPrinter.Format.allCases, help: "how to print (default: table)")

    func run(_ invocation: Invocation) throws {
        let format = try invocation[format] ?? .table
        let site = try SiteLoader(invocation).load()
        let accounts =
            try site.audit { try $0.accounts() }
            ?? Self.accounts(in: Pipeline(site).readRows().ledger)
        let list = AccountList(accounts: accounts)
        switch format {
        case .table: try invocation.print(list.tableLines)
        case .csv:
            try invocation.print(
                list.csvLines(isForTerminal: invocation.environment.output.isTerminal))
        case .json: try invocation.print([list.json.text])
        }
    }

    /// Another program's database, whose rows are all in the site's currency by now.
    private static func accounts(in ledger: Ledger) -> [AccountSummary] {
        let names = ledger.coded(.account)
        return Dictionary(grouping: ledger.rows(of: nil)) { names[$0] }
            .map {
                AccountSummary(
                    name: $0, currency: ledger.currency, rowCount: $1.count,
                    days: ledger.span(of: $1))
            }
            .sorted { $0.name ?? "" < $1.name ?? "" }
    }
}
