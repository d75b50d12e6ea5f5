import Build
import Diagnostics
import Ledger

extension BuildResult {
    /// What was read, how, and what a reader of the site gets to see.
    func summary(of site: Site) -> [String] {
        let (ledger, notes) = (rows.ledger, rows.notes)
        let kinds = Kind.allCases.compactMap { kind -> String? in
            let rows = ledger.rows(of: kind)
            return rows.isEmpty
                ? nil : "\(rows.count.withSeparators) \(kind) (\(ledger.currency.text(ledger.total(of: rows))))"
        }
        let details = [
            ("Columns", notes.columns), ("Rows in \(ledger.currency.code)", kinds),
            ("Left out", notes.leftOut.map { "\($0.count.withSeparators) \($0.reason)" }),
        ]
        return ["Read \(ledger.count.counted("row")) from \(site.name(of: site.settings.database)): \(notes.source)."]
            + details.filter { !$1.isEmpty }.map { "  \($0): \($1.joined(separator: ", "))" }
            + notes.remarks.map { "  " + $0.prefix(1).uppercased() + $0.dropFirst() } + [exposure.sentence]
    }
}

extension Exposure {
    var sentence: String {
        guard rowCount > 0 else { return "The site lists no rows, and is not encrypted." }
        let dates = days.map { " from \($0.lowerBound.iso) to \($0.upperBound.iso)" } ?? ""
        return
            "The site lists \(rowCount.counted("row"))\(dates) with \(fields.map(\.name).joined(separator: ", ")), and is not encrypted."
    }
}
