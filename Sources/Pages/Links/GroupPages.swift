import Ledger
import Reports

/// The pages that an `each` made: one for each group of a grouping.
struct GroupPages: Sendable {
    let grouping: Grouping
    let kind: Kind?
    let calendar: SiteCalendar
    let paths: [GroupKey: String]
    let allPaths: Set<String>

    init(grouping: Grouping, kind: Kind?, calendar: SiteCalendar, paths: [GroupKey: String]) {
        self.grouping = grouping
        self.kind = kind
        self.calendar = calendar
        self.paths = paths
        allPaths = Set(paths.values)
    }

    /// Whether a category is a branch depends on the rows that were grouped, so both forms count.
    func path(for key: GroupKey) -> String? {
        if let path = paths[key] { return path }
        guard let category = key.path else { return nil }
        return paths[.branch(category)] ?? paths[.value(.text(category))]
    }

    /// Whether these are the pages of another page's groups, whose calendar may cut time elsewhere.
    func serve(_ grouping: Grouping, of kind: Kind?, in calendar: SiteCalendar) -> Bool {
        guard self.grouping == grouping, self.kind == kind else { return false }
        guard let unit = grouping.unit else { return true }
        return self.calendar.cutsAlike(unit, as: calendar)
    }
}
