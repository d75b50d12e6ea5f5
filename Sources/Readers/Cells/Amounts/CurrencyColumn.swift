import Ledger
import Support

/// Reads a column that names each row's currency.
enum CurrencyColumn {
    static let expectation = "a currency code such as EUR"

    /// The code of each row's currency, or nil where a cell is empty or holds a sign that many
    /// currencies share. Throws `UnreadableCells` for anything else.
    static func codes(in column: RawColumn) throws -> CodedColumn {
        let texts = try column.texts(expecting: expectation) { text in
            guard let name = name(in: text) else { return true }
            return code(for: name) != nil
        }
        return texts.mapValues { name(in: $0).flatMap(code) }
    }

    /// Like `codes`, but lets through whatever the owner may have a rate for: any three letters,
    /// or a stock's name in GnuCash.
    static func codesOrNames(in column: RawColumn) -> CodedColumn {
        column.texts.mapValues { text in
            guard let name = name(in: text) else { return nil }
            if name.utf8.count == 3, let currency = Currency(name) { return currency.code }
            return code(for: name) ?? name
        }
    }

    /// Nil if the cell names no currency in particular.
    private static func name(in text: String?) -> String? {
        guard let text, !text.trimmed.isEmpty, !CurrencySigns.isShared(text) else { return nil }
        return text
    }

    private static func code(for name: String) -> String? {
        (CurrencySigns.currency(for: name) ?? Currency(name))?.code
    }
}
