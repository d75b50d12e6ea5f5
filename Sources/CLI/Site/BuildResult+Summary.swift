import Ledger
import Pages
import Readers
import Site
import Support

extension BuildResult {
    /// What was read, how, and what a reader of the site gets to see.
    func summary(of site: Site, subject: String = "site") -> [String] {
        let (ledger, notes) = (rows.ledger, rows.notes)
        let kinds = Kind.allCases.compactMap { kind -> String? in
            let rows = ledger.rows(of: kind)
            return rows.isEmpty
                ? nil
                : "\(rows.count.withSeparators) \(kind) (\(ledger.currency.text(ledger.total(of: rows))))"
        }
        let details = [
            ("Columns", notes.columns), ("Rows in \(ledger.currency.code)", kinds),
            ("Left out", notes.leftOut.map { "\($0.count.withSeparators) \($0.reason)" }),
        ]
        return [
            "Read \(ledger.count.counted("row")) from \(site.name(of: site.settings.database)): \(notes.source)."
        ]
            + details.filter { !$1.isEmpty }.map { "  \($0): \($1.joined(separator: ", "))" }
            + notes.remarks.map { "  " + $0.withCapital } + [
                "The \(subject) \(exposure.phrase), and is \(site.settings.publishing.isEncrypted ? "" : "not ")encrypted."
            ]
    }
}

extension Exposure {
    fileprivate var phrase: String {
        guard rowCount > 0 else { return "shows totals but lists no rows" }
        let dates = days.map { " from \($0.lowerBound.iso) to \($0.upperBound.iso)" } ?? ""
        return
            "lists \(rowCount.counted("row"))\(dates) with \(fields.map(\.name).joined(separator: ", "))"
    }
}
