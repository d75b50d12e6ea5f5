/// One command of the program: what help says of it, its flags, and what it does.
///
///     import Ledger
///     import Site
///     import Support
///
///     struct CountCommand: Command {
///         let name = "count"
///         let summary = "Print how many rows there are"
///         let examples = ["expense-site count --bare"]
///         let bare = Switch("bare", help: "print the number alone")
///
///         func run(_ invocation: Invocation) throws {
///             let site = try SiteLoader(invocation).load()
///             let count = try Pipeline(site).readRows().ledger.count
///             try invocation.print([invocation[bare] ? String(count) : count.counted("row")])
///         }
///     }
///
/// A line in `CommandTable` then makes it known.
protocol Command: FlagGroup {
    var name: String { get }
    var operands: Operands { get }
    /// One sentence, without its full stop.
    var summary: String { get }
    var examples: [String] { get }

    /// A `UsageError` ends the program with 64. Any other error, thrown or logged, ends it with 1.
    func run(_ invocation: Invocation) throws
}

extension Command {
    var operands: Operands { .none }

    var usage: String {
        (["expense-site", name] + operands.placeholders + ["[FLAGS]"]).joined(separator: " ")
    }

    /// Its own flags, and then those of every command.
    var acceptedFlags: [FlagSyntax] { flags + CommonFlags().flags }
}
