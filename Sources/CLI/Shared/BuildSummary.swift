import Ledger
import Publishing
import Readers
import Site
import Support

/// What a build read, how, and what a reader of the result gets to see.
struct BuildSummary {
    private let result: BuildResult
    private let site: Site
    private let subject: String

    /// `subject` is what was made: a site or a file.
    init(of result: BuildResult, site: Site, subject: String = "site") {
        self.result = result
        self.site = site
        self.subject = subject
    }

    var lines: [String] {
        let ledger = result.rows.ledger
        let notes = result.rows.notes
        let database = site.name(of: site.settings.database)
        let leftOut = notes.leftOut.map { "\($0.count.withSeparators) \($0.reason)" }
        let encryption = site.settings.publishing.isEncrypted ? "encrypted" : "not encrypted"

        var lines = ["Read \(ledger.count.counted("row")) from \(database): \(notes.source)."]
        func addDetail(_ label: String, _ items: [String]) {
            if !items.isEmpty { lines.append("  \(label): \(items.joined(separator: ", "))") }
        }
        addDetail("Columns", notes.columns)
        addDetail("Rows in \(ledger.currency.code)", totalsByKind)
        addDetail("Left out", leftOut)
        lines += notes.remarks.map { "  " + $0.withCapital }
        lines.append("The \(subject) \(whatReadersSee), and is \(encryption).")
        return lines
    }

    private var totalsByKind: [String] {
        let ledger = result.rows.ledger
        return Kind.allCases.compactMap { kind in
            let rows = ledger.rows(of: kind)
            guard !rows.isEmpty else { return nil }
            let total = ledger.currency.text(ledger.total(of: rows))
            return "\(rows.count.withSeparators) \(kind.rawValue) (\(total))"
        }
    }

    private var whatReadersSee: String {
        let exposure = result.exposure
        guard exposure.rowCount > 0 else { return "shows totals but lists no rows" }
        var phrase = "lists \(exposure.rowCount.counted("row"))"
        if let days = exposure.days {
            phrase += " from \(days.lowerBound.iso) to \(days.upperBound.iso)"
        }
        return phrase + " with " + exposure.fields.map(\.name).joined(separator: ", ")
    }
}
