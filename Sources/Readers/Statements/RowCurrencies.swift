import Ledger

/// The currency of each row of a statement's table.
struct RowCurrencies: Sendable {
    /// Nil if no row names one.
    private let codes: [Code]?
    private let byCode: [Currency]

    /// A row that names none is in `usual`.
    init(_ named: CodedColumn?, orElse usual: Currency) {
        codes = named?.codes
        byCode = named?.strings.map { $0.flatMap(Currency.init) ?? usual } ?? [usual]
    }

    subscript(index: Int) -> Currency { byCode[codes?[index] ?? StringTable.nilCode] }
}
