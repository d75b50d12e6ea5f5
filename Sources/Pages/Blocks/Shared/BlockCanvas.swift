import Ledger
import Markup
import Reports
import Support

/// What a block's view draws with: the site's words and formats, and the links from its page.
final class BlockCanvas {
    let definition: BlockDefinition
    let source: BlockRows
    /// The block's place among those of its page, counted from 0.
    let index: Int
    let page: PageCanvas

    init(definition: BlockDefinition, source: BlockRows, index: Int, page: PageCanvas) {
        self.definition = definition
        self.source = source
        self.index = index
        self.page = page
    }

    var words: Words { page.labels.words }
    var formats: Formats { page.labels.formats }
    var labels: Labels { page.labels }
    var palette: Palette { page.site.palette }
    var ledger: Ledger { source.ledger }
    var calendar: SiteCalendar { source.context.calendar }

    var id: String { "block-\(index + 1)" }

    /// The block's own `title`, with its values put in.
    var writtenTitle: String? { definition.title.map(page.text.filled) }

    /// Whether the page has a filter, and this block's figures follow it.
    var followsFilter: Bool {
        guard let filteredBlock = page.filteredBlock else { return false }
        switch definition.block.filterRole {
        case .ignores: return false
        case .follows: return definition.narrowing.staysWithinPage
        case .listsRows: return index == filteredBlock
        }
    }

    /// The general pages of a grouping, or those that this page lists.
    func groupPages(by grouping: Grouping) -> GroupPages? {
        guard !page.site.delivery.standsAlone else { return nil }
        return page.site.plan.groupPages(by: grouping, kind: source.selection.kind, from: page.plan)
    }

    /// What `blocks/change` receives.
    func values(of change: Change) -> TemplateValue {
        [
            "earlier": .text(formats.money(change.earlier)),
            "difference": .text(formats.signedMoney(change.difference)),
            "percent": TemplateValue(change.thousandths.map(formats.signedPercent)),
            "isUp": .flag(change.difference > 0),
            "isDown": .flag(change.difference < 0),
            "isBetter": .flag(change.isBetter(for: source.kind)),
        ]
    }
}
