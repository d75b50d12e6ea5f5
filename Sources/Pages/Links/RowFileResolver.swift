import Ledger
import Reports
import Support

/// A file that a listed row names.
struct NamedFile {
    let row: Row
    let field: Field
    /// As the row has it.
    let path: String
}

/// Finds the files of the rows that pages list, which are the only ones to be published.
struct RowFileResolver {
    /// Messages name files as seen from here.
    let workingFolder: Path
    let log: DiagnosticLog

    /// A file that cannot be published is a warning. Throws if a block fails.
    func addFiles(of page: PagePlan, to links: inout SiteLinks) throws {
        let ledger = page.context.ledger
        guard ledger.styles.values.contains(where: { $0.format == .file }) else { return }
        var paths: [String] = []
        var seen: Set<String> = []
        for block in page.blocks where block.definition.block is ExpensesBlock {
            for named in try block.report(on: block.rows(on: page, isCompared: false)).namedFiles {
                guard
                    let path = links.rowFiles[named.field]?[named.path]
                        ?? add(named, of: ledger, to: &links)
                else { continue }
                if seen.insert(path).inserted { paths.append(path) }
            }
        }
        links.rowFilesByPage[page.path] = paths
    }

    /// Returns its path in the output.
    private func add(_ named: NamedFile, of ledger: Ledger, to links: inout SiteLinks) -> String? {
        guard let top = ledger.styles[named.field]?.folder else { return nil }
        do {
            let file = try AttachmentFolder(top, seenFrom: workingFolder).file(at: named.path)
            let path = "files/\(named.field.name)/\(file.relative(to: top.resolved))"
            links.files[path] = file
            links.rowFiles[named.field, default: [:]][named.path] = path
            return path
        } catch {
            let reason = (error as? Diagnostic)?.message ?? "\(error)"
            log.warn(
                "the \(named.field.name) of \(description(of: named.row, in: ledger)) is left out: \(reason)"
            )
            return nil
        }
    }

    private func description(of row: Row, in ledger: Ledger) -> String {
        let details = [
            ledger[.date][row].stored, ledger.currency.text(ledger.amounts[row]),
            ledger.coded(.name)[row]?.quoted,
        ]
        let id = ledger[.id][row].stored.map { "row \($0)" } ?? "a row"
        return "\(id) (\(details.compactMap(\.self).joined(separator: ", ")))"
    }
}
