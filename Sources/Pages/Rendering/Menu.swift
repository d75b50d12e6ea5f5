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

    /// In the order of `order`.
    let items: [Item]
    /// Positions in `items`. A group stands where its first page does.
    private var groups: [[Int]] = []
    private let tabs: [Int]

    init(_ items: [Item]) {
        self.items = items
        var groupOfName: [String: Int] = [:]
        var leading: [Int] = []
        for (index, item) in items.enumerated() {
            let followsLoosePage = index > 0 && items[index - 1].group == nil
            if let group = item.group.map({ groupOfName[$0] })
                ?? (followsLoosePage ? groups.count - 1 : nil)
            {
                groups[group].append(index)
                if item.group == nil { leading.append(index) }
                continue
            }
            if let name = item.group { groupOfName[name] = groups.count }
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
        let entries = items.map { item in
            page.link(title: item.title, to: item.path).merging([
                "isCurrent": .flag(item.path == page.plan.path),
                "isParent": .flag(item.path == parent && item.path != page.plan.path),
            ])
        }
        let own = items.firstIndex { $0.path == page.plan.path || $0.path == parent }
        let sections = groups.map { members -> TemplateValue in
            [
                "title": TemplateValue(items[members[0]].group),
                "pages": .list(members.map { entries[$0] }),
                "isOpen": .flag(
                    members.count <= Self.largestOpenGroup || members.contains { $0 == own }),
            ]
        }
        return [
            "menu": .list(entries), "hasMenu": .flag(!entries.isEmpty),
            "menuGroups": .list(sections),
            "tabs": .list(tabs.map { entries[$0] }),
            "hasMorePages": .flag(items.count > tabs.count),
        ]
    }
}
