import Ledger
import Reports
import Support

/// One column of a list, and how its cells are written.
struct ListColumn {
    struct File {
        let name: String
        /// Nil for one that is not published.
        let url: String?
    }

    /// A reader knows these without their heading.
    private static let plainFields: Set<Field> = [
        .date, .amount, .name, .merchant, .category, .notes, .isBusiness,
    ]

    let field: Field
    let values: Column
    /// The CSS class of a column whose values must not break across lines, or are files.
    let style: String?
    /// Its heading, for a layout that has no columns. Nil where none is needed.
    let label: String?
    private let page: PageCanvas
    private let holdsFiles: Bool

    private var ledger: Ledger { page.plan.context.ledger }

    init(_ field: Field, on page: PageCanvas) {
        let ledger = page.plan.context.ledger
        self.field = field
        self.page = page
        values = ledger[field]
        holdsFiles = ledger.styles[field]?.format == .file
        let isPlain = Self.plainFields.contains(field)
        label = isPlain ? nil : page.labels.heading(of: field)
        style =
            switch values.type {
            case .number where !isPlain: "number"
            case .date where !isPlain: "day"
            default: holdsFiles ? "files" : nil
            }
    }

    /// `scripts/rows.js` writes the cells of a column that has no `style` in the same way, and is given
    /// the others.
    func text(at row: Row) -> String {
        let labels = page.labels
        if field == .originalAmount, let paid = ledger.foreignAmount(of: row) {
            return labels.formats.money(paid.minorUnits, in: paid.currency)
        }
        if field == .amount || field == .originalAmount {
            return labels.formats.money(ledger.amounts[row])
        }
        switch values[row] {
        case .flag(let isSet): return isSet ? labels.flag(true, of: field) : ""
        case .null, .text(""):
            return [.date, .name, .merchant, .category].contains(field) ? labels.missing(field) : ""
        case let value: return labels.text(value, of: field)
        }
    }

    func files(at row: Row) -> [File] {
        guard holdsFiles else { return [] }
        return AttachmentFolder.paths(in: values[row].stored).map { path in
            let published = page.site.plan.links.rowFiles[field]?[path]
            return File(
                name: Labels.fileName(path), url: published.flatMap(page.address(ofRowFile:)))
        }
    }
}
