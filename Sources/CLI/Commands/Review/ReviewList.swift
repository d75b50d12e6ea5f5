import Bookkeeping
import Ledger
import Readers
import Support

/// The open merchants with their suggestions, for a terminal or a spreadsheet.
struct ReviewList {
    let merchants: [OpenMerchant]
    let currency: Currency

    /// Saved as it is, this is a `merchants.csv` that accepts every suggestion.
    var csvLines: [String] {
        let lines = merchants.map { merchant in
            let answer = merchant.suggestion ?? MerchantAnswer(merchant: merchant.name)
            let cells = MerchantAnswer.Column.allCases.map { (answer[$0] ?? "").csvCell }
            return cells + [
                currency.text(merchant.total), String(merchant.rowCount), merchant.example.csvCell,
            ]
        }
        return ([MerchantsFile.header + ["total", "rows", "example"]] + lines).map {
            $0.joined(separator: ",")
        }
    }

    var tableLines: [String] {
        let rows = merchants.map { merchant in
            [
                merchant.name, currency.text(merchant.total), String(merchant.rowCount),
                merchant.suggestion?.summary ?? "",
            ]
        }
        return TextTable(
            headings: ["merchant", "total", "rows", "suggestion"], rightAligned: ["total", "rows"],
            rows: rows
        ).lines
    }
}

extension MerchantAnswer {
    /// "Groceries", or "transfer".
    var summary: String { [category, kind?.rawValue].compactMap(\.self).joined(separator: ", ") }
}
