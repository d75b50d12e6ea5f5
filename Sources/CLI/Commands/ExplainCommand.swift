import Bookkeeping
import Ledger
import Site
import Store
import Support

/// `explain`: where a row came from, and why it is as reports show it.
struct ExplainCommand: Command {
    let name = "explain"
    let operands = Operands.exactly("ID")
    let summary = "Show a row as the bank wrote it, and each step that changed it"
    let examples = ["expense-site explain 42"]

    func run(_ invocation: Invocation) throws {
        let id = invocation.operands[0].trimmed
        let site = try SiteLoader(invocation).load()
        let explanations = try Pipeline(site).readRows().books.explanations(ofID: id)
        guard let first = explanations.first else {
            throw Diagnostic(
                "there is no row with id \(id.shortened(to: 60).printable)",
                hint: "expense-site query --kind all lists the ids")
        }

        var lines: [String] = []
        let databases = site.settings.databases
        let named = databases.count > 1 ? databases.first { id.hasPrefix($0.name + ":") } : nil
        let database = named ?? databases[0]
        let ownID = Int(id.trimmingPrefix(database.name + ":").prefix { $0 != "." })
        let writtenRows = try ownID.flatMap { id in
            try site.audit(database) { try $0.writtenRows(ofID: id) }
        }
        for written in writtenRows ?? [] {
            let line = written.line.map { ", line \($0)" } ?? ""
            lines.append(
                "As the bank wrote it (\(written.file)\(line), import \(written.importNumber))")
            lines += Self.aligned(written.cells.map { [$0.heading, $0.text] }) + [""]
        }
        lines.append("As \(site.name(of: database.path)) has it")
        lines += Self.aligned(first.stored.map { [$0.field.name, $0.text] })
        for explanation in explanations {
            lines += ["", "Row \(explanation.id) in reports"]
            lines += Self.aligned(
                explanation.steps.map { [$0.field.name, $0.value ?? "(none)", $0.why] })
        }
        try invocation.print(lines.map(\.printable))
    }

    /// Unlike a `TextTable`, this cuts nothing off.
    private static func aligned(_ rows: [[String]]) -> [String] {
        let shown = rows.map { $0.map(\.printable) }
        let widths = (shown.first ?? []).indices.map { column in
            min(shown.map { $0[column].displayWidth }.max() ?? 0, 40)
        }
        return shown.map { cells in
            let padded = zip(cells.dropLast(), widths).map { cell, width in
                cell + String(repeating: " ", count: max(0, width - cell.displayWidth))
            }
            return "  " + (padded + cells.suffix(1)).joined(separator: "  ")
        }
    }
}
