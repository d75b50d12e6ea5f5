import Ledger
import Reports

/// The page that each group of one grouping has.
package struct GroupPages: Sendable {
    let grouping: Grouping
    let kind: Kind?
    let calendar: SiteCalendar
    var paths: [GroupKey: String] = [:]

    package func path(for key: GroupKey) -> String? {
        paths[key] ?? key.path.flatMap { paths[.branch($0)] ?? paths[.value(.text($0))] }
    }
}
