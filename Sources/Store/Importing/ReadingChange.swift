import Ledger
import Support

/// Where a file says something else of rows that the store has. They stay as they are, since only the
/// owner knows which is right.
struct ReadingChange {
    private let matches: Matches
    private let stored: [Download]

    private var new: Download { matches.download }

    init(in matches: Matches, among stored: [Download]) {
        self.matches = matches
        self.stored = stored
    }

    func warn(to log: DiagnosticLog) {
        if let id = matches.disputedIDs.first {
            log.warn(
                "\(new.file) has a smaller amount for row \(id), which stays since the two downloads end alike",
                hint: "if this one is the later: expense-site edit \(id) --amount AMOUNT")
        }
        // A row that format 1 had deleted has no reading to mend.
        let shown = zip(new.rows, matches.found).compactMap { row, match in
            match.flatMap {
                $0.known.isShown && $0.known.day != .undated ? (row: row, match: $0) : nil
            }
        }
        let byDownload = Dictionary(grouping: shown, by: \.match.download)
        for old in stored {
            guard let rows = byDownload[old.id] else { continue }
            let rereadCount = rows.count {
                $0.match.basis == .sameCells && $0.match.known.key != $0.row.key
            }
            if let (message, condition) = finding(about: old, rereadCount: rereadCount) {
                return log.warn(
                    message, hint: "\(condition): expense-site import --undo \(old.importNumber)")
            }
        }
    }

    private func finding(about old: Download, rereadCount: Int) -> (
        message: String, condition: String
    )? {
        if new.currency != old.currency {
            return (
                "\(new.file) is read in \(new.currency.code), but rows that were there already stay in \(old.currency.code)",
                "if \(old.currency.code) is wrong"
            )
        }
        if rereadCount > 0 {
            return (
                "import \(old.importNumber) read \(rereadCount.counted("row")) of \(new.file) in another way, and that reading stays",
                "to have this one instead"
            )
        }
        if new.identifier != nil, new.identifier == old.identifier, new.account != old.account {
            return (
                "rows of \(new.file) that were there already stay in \(old.account.quoted)",
                "to have them in \(new.account.quoted)"
            )
        }
        // Format 1 may have taken a total for a row, or two lines for one.
        let strays = old.rows.filter(matches.isFree)
        let isSameFile =
            old.isFromFormat1 && old.file == new.file
            && (matches.openCount == 0 || strays.allSatisfy(new.covers))
        guard isSameFile, let first = strays.first else { return nil }
        return (
            "import \(old.importNumber) has \(strays.count.counted("row")) that \(new.file) lacks now, such as \((first.name ?? "").quoted)",
            "if that import was of this very file"
        )
    }
}
