import Ledger
import Readers

/// Decides which rows of a new download the store has already, from the surest sign to the least
/// sure. `docs/importing.md` lists the cases.
enum RowMatcher {
    /// `stored` are the downloads near it, and `cells` gives a row's cells by its position.
    static func match(
        _ matches: inout Matches, among stored: [Download], cells: @escaping (Int) -> String
    ) {
        let download = matches.download
        let sameAccount = stored.filter { $0.isOfSameAccount(as: download) }
        Corrections.match(&matches, among: sameAccount)

        let others = sameAccount.filter { !$0.adjoins(download) }
        // `--map` may have given the same file's rows to another account before.
        let mapped = stored.filter {
            $0.importAccount == download.importAccount && !$0.isOfSameAccount(as: download)
        }
        ExactMatching.match(&matches, among: others, mapped: mapped)
        Format1Matching.match(&matches, among: others.filter(\.isFromFormat1), cells: cells)

        let versions = RowVersions(in: sameAccount, beside: download)
        versions.reviseRepeatedAmounts(in: &matches)
        for other in others.reversed()
        where other.currency == download.currency && matches.openCount > 0 {
            LooseMatching(with: other, of: matches, versions: versions)?.match(&matches)
        }
        if download.program != nil {
            matches.preferDetails(over: Set(stored.filter { $0.program == nil }.map(\.id)))
        }
    }
}
