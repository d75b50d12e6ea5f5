import Ledger
import Support

/// Refuses a file whose new rows another account has already, since the wrong one was named.
///
/// Two accounts may well have a row or two in common, such as a monthly fee. So it takes half of
/// the file, and also three rows, or both rows of a file of two. One row is enough when the account
/// that was named is new and looks like a misspelling of the other.
struct WrongAccountCheck {
    private let account: String
    private let isNewAccount: Bool
    private var sharedCounts: [String: Int] = [:]

    init(into account: String, isNew: Bool) {
        self.account = account
        isNewAccount = isNew
    }

    /// Takes in one part of the file, with the stored downloads near it.
    mutating func add(_ matches: Matches, near stored: [Download]) {
        let download = matches.download
        let others = stored.filter {
            $0.importAccount != account && !$0.isOfSameAccount(as: download)
        }
        for (name, downloads) in Dictionary(grouping: others, by: \.importAccount) {
            let keys = Set(downloads.lazy.flatMap(\.rows).filter(\.isStored).map(\.key))
            sharedCounts[name, default: 0] += matches.open.count {
                keys.contains(download.rows[$0].key)
            }
        }
    }

    func check(file: String, rowCount: Int) throws {
        for (other, sharedCount) in sharedCounts.sorted(by: <) where sharedCount * 2 >= rowCount {
            let looksMistyped = isNewAccount && Spelling.nearest(to: account, among: [other]) != nil
            guard sharedCount >= (looksMistyped ? 1 : sharedCount == rowCount ? 2 : 3) else {
                continue
            }
            throw Diagnostic(
                """
                \(file): \(sharedCount.withSeparators) of its \(rowCount.counted("row")) \
                are in the account \(other.quoted) already
                """,
                hint: """
                    did you mean --account \(other.quoted)? \
                    If they are truly different rows, add --force
                    """)
        }
    }
}
