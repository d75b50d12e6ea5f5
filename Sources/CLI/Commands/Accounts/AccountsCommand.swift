import Site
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
        let list = AccountList(accounts: try Pipeline(site).readAccounts())
        switch format {
        case .table: try invocation.print(list.tableLines)
        case .csv:
            try invocation.print(
                list.csvLines(isForTerminal: invocation.environment.output.isTerminal))
        case .json: try invocation.print([list.json.text])
        }
    }
}
