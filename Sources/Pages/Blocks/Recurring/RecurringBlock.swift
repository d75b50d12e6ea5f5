import Ledger
import Markup

/// `recurring`: the payments that come back at a steady interval.
struct RecurringBlock: Block {
    enum Part: String, CaseIterable, Sendable {
        case all
        /// Only those whose price has lately gone up.
        case rises
        /// Only those that are due soon.
        case due
    }

    static let name = "recurring"
    static let keys = ["show"]

    private let part: Part

    init(_ keys: Keys) {
        part = keys.read("show") { try $0.choice("part to show called") } ?? .all
    }

    var isExtract: Bool { part != .all }

    func fitted(to ledger: Ledger) -> RecurringBlock? {
        ledger.hiddenFields.contains(.name) ? nil : self
    }

    /// Payments are told apart by name, so this throws if that is hidden.
    func plan(in scope: BlockScope) throws {
        _ = try scope.ledger.field(named: Field.name.name, at: scope.span)
    }

    func isEmpty(on rows: BlockRows) -> Bool? { nil }

    func report(_ plan: Void, on rows: BlockRows) -> RecurringBlockReport {
        RecurringBlockReport(rows, part: part)
    }
}
