import Bookkeeping
import Ledger
import Readers
import Site
import Support

/// `review`: the merchants that have no category, as questions or as a list.
struct ReviewCommand: Command {
    enum Format: String, CaseIterable {
        case table, csv
    }

    let name = "review"
    let summary = "Settle the merchants that have no category, the most money first"
    let examples = ["expense-site review", "expense-site review --format csv > open.csv"]

    let format = ValueFlag(
        "format", choices: Format.allCases, help: "print the list instead of asking")

    func run(_ invocation: Invocation) throws {
        let format = try invocation[format]
        let site = try SiteLoader(invocation).load()
        let books = try Pipeline(site).readRows().books
        var guessing = site
        guessing.settings.inference = .guesses
        guessing.log = DiagnosticLog()
        let merchants = books.openMerchants(guesses: try Pipeline(guessing).readRows().books)

        let environment = invocation.environment
        let list = ReviewList(merchants: merchants, currency: books.ledger.currency)
        if format == .csv {
            let lines = list.csvLines
            try invocation.print(environment.output.isTerminal ? lines.map(\.printable) : lines)
        } else if merchants.isEmpty {
            try invocation.print(["No merchant is left to review."])
        } else if format == nil, environment.isInteractive {
            var interview = try Interview(about: merchants, in: books, of: site, for: invocation)
            try interview.run()
        } else {
            try invocation.print(list.tableLines)
            if format == nil {
                invocation.say(["To answer, run this in a terminal, or with --format csv."])
            }
        }
    }
}
