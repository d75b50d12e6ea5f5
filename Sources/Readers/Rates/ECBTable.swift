import Ledger
import Support

/// Where a table of the European Central Bank has its rates, which say what one euro buys.
struct ECBTable {
    /// One currency's rates.
    struct Series {
        let code: String
        let column: Int
        let rows: [Int]
    }

    /// What the bank writes on a day without a rate.
    private static let noRate: Set = ["", "N/A", "NaN", "-"]
    /// A spreadsheet may have put a title above it.
    private static let mostRowsUpToHeader = 20

    let dateColumn: Int
    let series: [Series]

    /// Nil unless the header is the bank's own. Any other table may quote either way round.
    init?(_ grid: Grid) {
        let candidates = grid.rows.prefix(Self.mostRowsUpToHeader).lazy
        guard let table = candidates.compactMap({ ECBTable(grid, headerRow: $0) }).first else {
            return nil
        }
        self = table
    }

    private init?(_ grid: Grid, headerRow: Int) {
        let header = grid.cells(inRow: headerRow).map { $0.trimmed.uppercased() }
        func rows(withRateIn column: Int) -> [Int] {
            grid.rows.dropFirst(headerRow + 1).filter {
                !Self.noRate.contains(grid.text(row: $0, column: column).trimmed)
            }
        }

        if header.contains("CURRENCY_DENOM"), let date = header.firstIndex(of: "TIME_PERIOD"),
            let code = header.firstIndex(of: "CURRENCY"),
            let rate = header.firstIndex(of: "OBS_VALUE")
        {
            dateColumn = date
            series = Dictionary(grouping: rows(withRateIn: rate)) {
                grid.text(row: $0, column: code).trimmed
            }.map { Series(code: $0, column: rate, rows: $1) }
            return
        }
        let namesCodes =
            Set(header).isSuperset(of: ["DATE", "USD", "JPY"]) && !header.contains("EUR")
        dateColumn = header.firstIndex(of: "DATE") ?? 0
        series = header.enumerated().compactMap { column, heading in
            let code = namesCodes ? Currency(heading)?.code : Self.code(inSeriesTitle: heading)
            return code.map { Series(code: $0, column: column, rows: rows(withRateIn: column)) }
        }
        if series.isEmpty { return nil }
    }

    /// The data portal heads a column "US dollar/Euro (EXR.D.USD.EUR.SP00.A)".
    private static func code(inSeriesTitle title: String) -> String? {
        title.firstMatch(of: /EXR\.[A-Z]\.([A-Z]{3})\.EUR\./).map { String($0.1) }
    }
}

extension ExchangeRates {
    /// `quotes` say what one euro buys of each currency.
    init(perEuro quotes: [Quote]) {
        let inEuros = quotes.compactMap { quote in
            Fraction(1).divided(by: quote.rate).map {
                Quote(code: quote.code, day: quote.day, rate: $0)
            }
        }
        self.init(inEuros, base: "EUR")
    }
}
