import Foundation
import Ledger
import Support

/// Everything that the names in a predicate can refer to, and how much to say about them.
package struct Scope: Sendable {
    package let ledger: Ledger
    package let today: Day
    package let zone: TimeZone
    package var calendar: SiteCalendar
    package var variables: [String: Argument]
    package var log: DiagnosticLog
    /// Whether to add the advice that only `check` gives, on what is often meant as written.
    package var givesAdvice = false
    /// Set where a misspelt category or account does harm that no page shows: in a budget, and in
    /// `publish`.
    package var warnsOfUnknownLabels = false
    /// The kind of all the rows that the predicate will see, if they have one.
    package var onlyKind: Kind?
    /// The labels of the rows before `publish` narrowed them, since a withheld label is no slip.
    /// Nil stands for those of `ledger`.
    package var knownLabels: KnownLabels?
    /// Names that stand for one value, and not for a field.
    package var constants: [String: Value] = [:]
    private let ledgerLabels: KnownLabels

    package init(
        ledger: Ledger, today: Day, zone: TimeZone, calendar: SiteCalendar,
        variables: [String: Argument], log: DiagnosticLog
    ) {
        self.ledger = ledger
        self.today = today
        self.zone = zone
        self.calendar = calendar
        self.variables = variables
        self.log = log
        ledgerLabels = KnownLabels(of: ledger)
    }

    /// The same day, calendar and variables with other rows.
    package func over(_ other: Ledger) -> Scope {
        Scope(
            ledger: other, today: today, zone: zone, calendar: calendar, variables: variables,
            log: log)
    }

    /// What a predicate may compare a field with. Nil for a field that holds no labels.
    func labels(of field: Field) -> LabelSet? { (knownLabels ?? ledgerLabels)[field] }

    /// The value of `$name`. The user's variables hide the built-in ones. Throws if there is none.
    func variable(_ name: String, at place: Place) throws -> Argument {
        if let argument = variables[name] { return argument }
        let dates = builtInDates
        if let day = dates[name] { return .typed(.day(day)) }
        if name == "value" {
            throw place.error("$value exists only in the blocks of a page that has 'each'")
        }
        let names = Array(variables.keys) + dates.keys
        let known = names.sorted().map { "$" + $0 }
        throw Diagnostic.unknown("variable", "$" + name, among: known, at: place.span)
    }

    private var builtInDates: [String: Day] {
        var dates = ["today": today]
        dates["startOfMonth"] = calendar.period(.month, containing: today).first
        dates["startOfYear"] = calendar.period(.year, containing: today).first
        return dates
    }
}
