import Foundation
import Ledger

/// The values of the flags that win over the settings and the machine.
struct SettingFlags {
    let currency: Currency?
    let zone: TimeZone?
    let today: Day?

    /// Throws a `UsageError` for a value of the wrong form, whether or not the command needs it.
    init(_ invocation: Invocation) throws {
        let flags = CommonFlags()
        currency = try invocation[flags.currency]
        zone = try invocation[flags.timeZone]
        today = try invocation[flags.today]
    }
}
