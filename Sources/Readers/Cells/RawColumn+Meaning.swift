import Ledger
import Support

extension RawColumn {
    /// Replaces each distinct value. Where `meaning` returns nil, the cell is unreadable.
    package func interpreted(as expected: String, meaning: (String?) -> String??) throws
        -> CodedColumn
    {
        let texts = texts
        let isUnreadable = texts.strings.map { meaning($0) == nil }
        let rows = texts.codes.indices.filter { isUnreadable[texts.codes[$0]] }
        try UnreadableCells.check(rows, of: self, expected: expected)
        return texts.mapValues { meaning($0) ?? nil }
    }

    func flags() throws -> CodedColumn {
        try interpreted(as: "yes or no") { CellWords.flag($0).map { String($0) } }
    }

    /// The code of each row's currency, or nil where a cell is empty or holds a sign that many currencies share.
    /// `keepsOtherNames` lets through what the owner may have a rate for: any three letters, or a stock's name in GnuCash.
    package func currencies(keepsOtherNames: Bool) throws -> CodedColumn {
        try interpreted(as: "a currency code such as EUR") { text in
            guard let text, !text.trimmed.isEmpty, !CurrencySigns.isShared(text) else {
                return .some(nil)
            }
            if keepsOtherNames, text.utf8.count == 3, let currency = Currency(text) {
                return currency.code
            }
            if let currency = CurrencySigns.currency(for: text) ?? Currency(text) {
                return currency.code
            }
            return keepsOtherNames ? text : .none
        }
    }
}
