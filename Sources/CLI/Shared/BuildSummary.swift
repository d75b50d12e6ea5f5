import Bookkeeping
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
        let readings = result.rows.readings
        let encryption = site.settings.publishing.isEncrypted ? "encrypted" : "not encrypted"
        var lines: [String] = []
        func addDetail(_ label: String, _ items: [String]) {
            if !items.isEmpty { lines.append("  \(label): \(items.joined(separator: ", "))") }
        }
        let totalsLabel = "Rows in \(ledger.currency.code)"
        for reading in readings {
            let notes = reading.notes
            let count = readings.count == 1 ? ledger.count : reading.rowCount
            let file = site.name(of: reading.database.path)
            lines.append("Read \(count.counted("row")) from \(file): \(notes.source).")
            addDetail("Columns", notes.columns)
            if readings.count == 1 { addDetail(totalsLabel, totalsByKind) }
            addDetail("Left out", notes.leftOut.map { "\($0.count.withSeparators) \($0.reason)" })
            lines += notes.remarks.map { "  " + $0.withCapital }
        }
        if readings.count > 1 {
            lines.append("Together:")
            addDetail(totalsLabel, totalsByKind)
        }
        lines += result.rows.books.remarks.map { "  " + $0.withCapital }
        let balances = result.showsBalances ? ", shows balances" : ""
        lines.append("The \(subject) \(whatReadersSee)\(balances), and is \(encryption).")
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
