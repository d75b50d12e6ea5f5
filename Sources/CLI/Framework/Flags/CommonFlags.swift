import Foundation
import Ledger
import Site
import Support

/// The flags of every command.
struct CommonFlags: FlagGroup {
    let root = PathFlag("root", "DIR", help: "the site's folder (default: the current one)")
    /// No `PathFlag`, since it is looked for in the site's folder first.
    let config = TextFlag("config", "FILE", help: "the settings (default: expense-site.yml)")
    let database = PathFlag("database", "FILE", help: "the database (default: expenses.sqlite)")
    let today = ValueFlag<Day>(
        "today", "DATE", help: "act as if today were this day, written 2025-03-05",
        read: { try $0.day() })
    let timeZone = ValueFlag<TimeZone>(
        "timezone", "ZONE", help: "the zone in which time stamps become days",
        read: { try $0.timeZone() })
    let currency = ValueFlag<Currency>(
        "currency", "CODE", help: "the site's currency; for new rows, that of those that name none",
        read: { try $0.currency() })
    let quiet = Switch("quiet", help: "say nothing but warnings and errors")
    let help = Switch("help", help: "show this help")
}

extension Switch {
    /// For each command that makes pages.
    static let drafts = Switch("drafts", help: "include the pages that say 'draft: true'")
}
