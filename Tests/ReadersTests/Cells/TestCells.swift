import Foundation
import Ledger
import Support

@testable import Readers

/// The error of this type that `work` throws. Nil if it throws none, or another.
func thrown<Failure: Error>(_: Failure.Type, by work: () throws -> Any) -> Failure? {
    do {
        _ = try work()
        return nil
    } catch {
        return error as? Failure
    }
}

/// A header and rows, to be read as a statement or as a database's table.
struct TestCells: CustomStringConvertible {
    /// What a table was read to.
    struct Table {
        let rows: SourceRows
        let notes: ReadingNotes

        func texts(_ field: Field) -> [String?]? {
            guard case .coded(let column, _)? = rows.columns[field] else { return nil }
            return column.perRow { $0 }
        }

        /// Money out is positive.
        var cents: [Int?] { rows.billed.numbers.map { $0?.rounded(toScale: 2) } }

        /// Each row as "2025-03-05 450 USD".
        var figures: [String] {
            zip(rows.times, cents).enumerated().map { row, figures in
                let (time, cents) = figures
                let code = rows.billed.currencies?[Row(row)] ?? "USD"
                return "\(time.day.iso) \(cents?.description ?? "nil") \(code)"
            }
        }
    }

    static let today = Day(year: 2025, month: 3, clampedDay: 15)

    /// Cells are separated by bars.
    let lines: [String]
    let log = DiagnosticLog()

    init(_ lines: [String]) {
        self.lines = lines
    }

    var description: String { lines.joined(separator: "\n") }

    func asStatement() throws -> Statement {
        let context = Statement.Context(account: "A", currency: .usd, today: Self.today)
        return try Statement.read(Array(description.utf8), named: "a.csv", in: context, log: log)
    }

    func asTable(_ options: ReadingOptions = ReadingOptions()) throws -> Table {
        let cells = lines.map { $0.components(separatedBy: "|") }
        let columns = cells[0].enumerated().map { index, heading in
            let texts = cells.dropFirst().map { row in row[index].isEmpty ? nil : row[index] }
            return RawColumn(name: heading, texts: texts)
        }
        let reader = TableReader(
            options: options, today: Self.today, zone: .gmt, currency: .usd, isNormalized: false,
            log: log)
        var notes = ReadingNotes()
        let rows = try reader.read(RawTable(title: "table 't'", columns: columns), notes: &notes)
        return Table(rows: rows, notes: notes)
    }
}

extension Statement {
    /// Each row as "2025-03-05 450 USD".
    var figures: [String] { rows.map { "\($0.day.iso) \($0.amount) \($0.currency.code)" } }
}
