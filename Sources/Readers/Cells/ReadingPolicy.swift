import Foundation
import Ledger

/// All that differs between reading one source's cells and another's.
struct ReadingPolicy {
    /// Where cells come from. Each rule below says what follows from that, and why.
    enum Origin {
        /// A bank's file, on its way into the store.
        case statement
        /// A database's table with a bank's headings, which is most likely a statement's copy.
        case bankTable
        /// A database's table with the usual names.
        case plainTable
        /// A known program's file, whose reader has made money out positive and named the kinds.
        case program
    }

    let origin: Origin
    let today: Day
    /// Where time stamps become days. Without one, each day is kept as the bank wrote it.
    var zone: TimeZone?
    /// The currency of rows that name none, if it is known.
    var currency: Currency?
    /// What the user says, in flags or settings. It comes first.
    var stated = ReadingOptions()
    /// What the file's format settles.
    var fixed = ReadingOptions()
    /// What the user said of an earlier file. Its dates and its decimal mark count only where the
    /// cells leave them open.
    var remembered = ReadingOptions()

    /// A statement is read once and stored, so each row must have a day, a direction and a real
    /// currency. A table is read at every build and may have rows in the making: those are undated,
    /// or count as spending, or name something that the owner has a rate for.
    var requiresCompleteRows: Bool { origin == .statement }

    /// Banks differ in the sign of spending, so their rows are weighed. Whoever keeps a table of
    /// expenses writes them as positive, unless most are negative.
    var weighsSigns: Bool { origin == .statement || origin == .bankTable }

    /// A table's kinds say which way its money goes. A statement's amounts say that by themselves.
    var takesDirectionFromKinds: Bool { origin == .plainTable || origin == .bankTable }

    /// Where only some rows are marked as money in or out, a setting says how to read the rest. A
    /// flag does not, since it serves all the files of a command.
    var signOfUnmarkedRows: ReadingOptions.Sign? { origin == .statement ? nil : stated.spending }

    /// A bank has converted what was paid abroad, so that is only shown, and is passed over if it
    /// cannot be read. Elsewhere it may be what the row is converted from.
    var onlyShowsOriginals: Bool { origin == .statement || origin == .bankTable }

    /// Reads with what is stated or fixed, else with what the cells show, else with what is
    /// remembered. Given nil, `read` goes by the cells, and throws an `Ambiguity` if it cannot.
    func settle<Option, Result>(
        _ option: KeyPath<ReadingOptions, Option?>, by read: (Option?) throws -> Result
    ) throws -> Result {
        do {
            return try read(stated[keyPath: option] ?? fixed[keyPath: option])
        } catch let ambiguity as Ambiguity {
            guard let answer = remembered[keyPath: option] else { throw ambiguity }
            return try read(answer)
        }
    }
}
