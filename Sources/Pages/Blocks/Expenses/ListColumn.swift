import Ledger
import Markup
import Reports
import Support

/// One column of a list, and how its cells are written.
final class ListColumn {
    struct Link {
        let name: String
        /// Nil for a file that is not published, and for a tag that has no list to lead to.
        let url: String?
    }

    /// Columns that agree in this have the same cell for the same value. Whatever a cell takes from
    /// its page must be in here, or one page would get another's cells.
    struct Likeness: Hashable {
        let field: Field
        /// Nil if no cell links to anything.
        let root: String?
        let linkPrefix: String?
        /// Of the rows on the pages of its groups.
        let kind: Kind?
        let hasGroupPages: Bool
    }

    /// A reader knows these without their heading.
    private static let plainFields: Set<Field> = [
        .date, .amount, .name, .merchant, .category, .notes, .isBusiness, .tags,
    ]

    let field: Field
    let isAmount: Bool
    let values: Column
    /// The CSS class of a column whose values must not break across lines, or are files.
    let style: String?
    /// Its heading, for a layout that has no columns. Nil where none is needed.
    let label: String?
    /// The address of a list of all rows, which a value completes. Nil if values do not lead there.
    let linkPrefix: String?
    private let groupPages: GroupPages?
    private let page: PageCanvas
    private let holdsFiles: Bool

    private let ledger: Ledger

    init(_ field: Field, on canvas: BlockCanvas) {
        let page = canvas.page
        let ledger = page.plan.context.ledger
        self.ledger = ledger
        self.field = field
        isAmount = field == .amount
        self.page = page
        values = ledger[field]
        holdsFiles = ledger.styles[field]?.format == .file
        let leads =
            [.name, .merchant, .category, .account, .tags].contains(field)
            && !page.site.delivery.standsAlone
        groupPages =
            leads && [.category, .account].contains(field)
            ? canvas.groupPages(by: .field(field)) : nil
        let list =
            leads
            ? page.site.plan.rowFinder.wholeList(of: canvas.source.selection.kind, testing: field)
            : nil
        let condition: RowQuery.Condition = field == .category ? .under("") : .equals(field, "")
        linkPrefix = list.map {
            ($0 == page.plan.path ? "" : page.url($0)) + "#" + condition.parameter
        }
        let isPlain = Self.plainFields.contains(field)
        label = isPlain ? nil : page.labels.heading(of: field)
        style =
            switch values.type {
            case .number where !isPlain: "number"
            case .date where !isPlain: "day"
            default: holdsFiles ? "files" : nil
            }
    }

    /// Nil on a page that one of its own cells would link to, as that cell has no link there.
    var likeness: Likeness? {
        guard page.plan.listed == nil, groupPages?.allPaths.contains(page.plan.path) != true else {
            return nil
        }
        let hasLinks = holdsFiles || linkPrefix != nil || groupPages != nil
        return Likeness(
            field: field, root: hasLinks ? page.root : nil, linkPrefix: linkPrefix,
            kind: groupPages?.kind, hasGroupPages: groupPages != nil)
    }

    /// `scripts/rows.js` writes the cells of a column that has no `style` in the same way, and is given
    /// the others.
    func text(at row: Row) -> String {
        let labels = page.labels
        if field == .originalAmount, let paid = ledger.foreignAmount(of: row) {
            return labels.formats.money(paid.minorUnits, in: paid.currency)
        }
        if isAmount || field == .originalAmount {
            return labels.formats.money(ledger.amounts[row])
        }
        switch values[row] {
        case .flag(let isSet): return isSet ? labels.flag(true, of: field) : ""
        case .null, .text(""):
            return [.date, .name, .merchant, .category].contains(field) ? labels.missing(field) : ""
        case let value: return labels.text(value, of: field)
        }
    }

    /// The page of a category or an account, where it has one.
    func pageURL(of text: String?) -> String? {
        text.flatMap { groupPages?.path(for: .value(.text($0))) }.flatMap {
            $0 == page.plan.path ? nil : page.url($0)
        }
    }

    /// Of a category's dot.
    func color(of text: String?) -> String? {
        field == .category ? page.site.palette.color(ofCategory: text) : nil
    }

    /// A cell's files, its tags, or its one value if that leads somewhere.
    func links(at row: Row) -> [Link] {
        if holdsFiles {
            return AttachmentFolder.paths(in: values[row].stored).map { path in
                let published = page.site.plan.links.rowFiles[field]?[path]
                return Link(
                    name: Labels.fileName(path), url: published.flatMap(page.address(ofRowFile:)))
            }
        }
        guard field == .tags || linkPrefix != nil || groupPages != nil,
            let stored = values[row].stored, !stored.isEmpty
        else { return [] }
        if field == .tags {
            return CodedColumn.items(ofList: stored).map { tag in
                Link(name: tag, url: linkPrefix.map { $0 + tag.percentEncoded })
            }
        }
        let url = pageURL(of: stored) ?? linkPrefix.map { $0 + stored.percentEncoded }
        return url.map { [Link(name: text(at: row), url: $0)] } ?? []
    }
}
