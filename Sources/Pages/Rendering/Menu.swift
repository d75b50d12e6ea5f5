import Markup

/// The site's menu: its pages in groups, and the few that a phone shows as tabs.
struct Menu: Sendable {
    struct Item: Sendable {
        let title: String
        let path: String
        let group: String?
    }

    private static let tabCount = 4
    /// A larger group stays folded on other pages than its own.
    private static let largestOpenGroup = 7

    /// A longer menu is whole only on the front page, or a site would grow with its square.
    private static let longestWhole = 100
    private static let leadingCount = 40
    private static let neighbourCount = 10

    /// In the order of `order`.
    let items: [Item]
    /// The front page, or else the first.
    let home: Item?
    /// Positions in `items`. A group stands where its first page does.
    private var groups: [[Int]] = []
    private var groupOfItem: [Int] = []
    private let tabs: [Int]
    private let positions: [String: Int]

    init(_ items: [Item]) {
        self.items = items
        home = items.first { $0.path == "index.html" } ?? items.first
        positions = Dictionary(zip(items.map(\.path), items.indices)) { first, _ in first }
        var groupOfName: [String: Int] = [:]
        var leading: [Int] = []
        for (index, item) in items.enumerated() {
            let followsLoosePage = index > 0 && items[index - 1].group == nil
            if let group = item.group.map({ groupOfName[$0] })
                ?? (followsLoosePage ? groups.count - 1 : nil)
            {
                groups[group].append(index)
                groupOfItem.append(group)
                if item.group == nil { leading.append(index) }
                continue
            }
            if let name = item.group { groupOfName[name] = groups.count }
            groupOfItem.append(groups.count)
            groups.append([index])
            leading.append(index)
        }
        let firstLeading = leading.prefix(Self.tabCount)
        tabs = (firstLeading + items.indices.filter { !firstLeading.contains($0) }).prefix(
            Self.tabCount
        ).sorted()
    }

    /// What `site` has of it. `parent` is the page that generated the current one.
    func values(on page: PageCanvas, parent: String?) -> TemplateValue {
        let path = page.plan.path
        func entry(_ item: Item) -> TemplateValue {
            [
                "title": .text(item.title), "url": .text(page.url(item.path)),
                "isCurrent": .flag(item.path == path),
                "isParent": .flag(item.path == parent && item.path != path),
            ]
        }
        let own = positions[path] ?? parent.flatMap { positions[$0] }
        let shown = path == home?.path ? Array(items.indices) : shown(around: own)
        let entries = shown.map { entry(items[$0]) }
        let byGroup = Dictionary(grouping: shown.indices) { groupOfItem[shown[$0]] }
        var sections = byGroup.sorted { $0.key < $1.key }.map { group, members -> TemplateValue in
            let isOpen =
                groups[group].count <= Self.largestOpenGroup || own.map { groupOfItem[$0] } == group
            return [
                "title": TemplateValue(items[groups[group][0]].group),
                "pages": .list(members.map { entries[$0] }), "isOpen": .flag(isOpen),
            ]
        }
        var rest: [TemplateValue] = []
        if shown.count < items.count, let home {
            rest = [
                entry(Item(title: page.site.words["morePages"] + " …", path: home.path, group: nil))
            ]
            sections.append(["title": .null, "pages": .list(rest), "isOpen": .flag(true)])
        }
        return [
            "menu": .list(entries + rest), "hasMenu": .flag(!entries.isEmpty),
            "menuGroups": .list(sections),
            "tabs": .list(tabs.map { entry(items[$0]) }),
            "hasMorePages": .flag(items.count > tabs.count),
        ]
    }

    private func shown(around own: Int?) -> [Int] {
        guard items.count > Self.longestWhole else { return Array(items.indices) }
        let near = own.map { $0 - Self.neighbourCount..<$0 + Self.neighbourCount + 1 } ?? 0..<0
        return Array(0..<Self.leadingCount) + near.clamped(to: Self.leadingCount..<items.count)
    }
}
