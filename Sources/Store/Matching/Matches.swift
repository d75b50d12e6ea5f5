import Ledger

/// Which rows of a new download the store has already, as far as that has been found out.
///
/// No stored row is given to two rows of a file. So two equal fares on one day stay two, and
/// neither comes in again.
struct Matches {
    struct Match {
        enum Basis {
            /// The same line of the same file, however it is read.
            case sameCells
            case sameRow
            /// The bank has settled it at this amount.
            case newAmount
            /// The first part of it, as a budgeting program has split it.
            case firstPart
            /// The same row with the category and kind that it has in a budgeting program.
            case details
            /// The bank has corrected or withdrawn it.
            case correction
        }

        let known: BankRow
        var basis: Basis
        /// The id of the download that `known` is in.
        let download: Int

        /// The fields of the stored row that are to change.
        var revisedFields: Set<Field> {
            switch basis {
            case .sameCells, .sameRow: []
            case .newAmount: [.amount]
            case .firstPart: [.amount, .category, .tags, .kind]
            case .details: [.category, .tags, .kind]
            case .correction: [.date, .amount, .name, .notes]
            }
        }
    }

    let download: Download
    /// One for each row of the download.
    private(set) var found: [Match?]
    /// The ids of the stored rows that the file holds.
    private(set) var takenIDs: Set<Int>
    private(set) var openCount: Int
    /// For rows that may be a stored one, by their positions, that one's id.
    var possibleDoubles: [Int: Int] = [:]

    /// The stored rows that this download has at another amount, though it may be no later.
    var disputedIDs: [Int] = []

    /// `takenIDs` are the rows that other parts of the file hold.
    init(for download: Download, takenIDs: Set<Int> = []) {
        self.download = download
        self.takenIDs = takenIDs
        found = Array(repeating: nil, count: download.rows.count)
        openCount = found.count
    }

    /// The positions of the rows that have no match.
    var open: [Int] { found.indices.filter { found[$0] == nil } }

    func isFree(_ known: BankRow) -> Bool { known.isStored && !takenIDs.contains(known.id) }

    /// For the other parts of a row that the file holds whole.
    mutating func take(_ known: BankRow) { takenIDs.insert(known.id) }

    /// Lets this download's categories and kinds stand for the rows that these banks' downloads gave.
    mutating func preferDetails(over banks: Set<Int>) {
        for (position, match) in found.enumerated() {
            guard let match, match.basis == .sameRow, match.known.isShown,
                banks.contains(match.download),
                match.known.amount == download.rows[position].amount
            else { continue }
            found[position]?.basis = .details
        }
    }

    mutating func pair(
        _ position: Int, with known: BankRow, of other: Download, as basis: Match.Basis
    ) {
        if found[position] == nil { openCount -= 1 }
        found[position] = Match(known: known, basis: basis, download: other.id)
        takenIDs.insert(known.id)
    }
}
