import Foundation
import Ledger
import Support

/// Everything that the names in a predicate can refer to.
package struct Scope: Sendable {
    package let ledger: Ledger
    package let today: Day
    package let zone: TimeZone
    package var calendar: SiteCalendar
    package var variables: [String: Argument]
    package var log: DiagnosticLog
    /// Whether to add the advice that only `check` gives, on what is often meant as written.
    package var givesAdvice = false
    /// Set where a misspelt category or account does harm that no page shows: in a budget, and in `publish`.
    package var warnsOfUnknownLabels = false
    /// The kind of all the rows that the predicate will see, if they have one.
    package var onlyKind: Kind?
    /// The rows before `publish` narrowed them, whose labels are no slips either.
    package var unpublished: Ledger?
    /// The known label nearest to each unknown one, by field and label. Thousands of pages may ask for the same.
    let nearestLabels = Memo<[String], String?>()

    package init(
        ledger: Ledger, today: Day, zone: TimeZone, calendar: SiteCalendar,
        variables: [String: Argument],
        log: DiagnosticLog
    ) {
        self.ledger = ledger
        self.today = today
        self.zone = zone
        self.calendar = calendar
        self.variables = variables
        self.log = log
    }

    func variable(_ name: String, at place: Place) throws -> Argument {
        let dates = [
            "today": today, "startOfMonth": calendar.period(.month, containing: today).first,
            "startOfYear": calendar.period(.year, containing: today).first,
        ].compactMapValues { $0.map { Argument.typed(.day($0)) } }
        if let argument = variables[name] ?? dates[name] { return argument }
        if name == "value" {
            throw place.error("$value exists only in the blocks of a page that has 'each'")
        }
        let known = (Array(variables.keys) + dates.keys).sorted().map { "$" + $0 }
        throw Diagnostic.unknown("variable", "$" + name, among: known, at: place.span)
    }
}
