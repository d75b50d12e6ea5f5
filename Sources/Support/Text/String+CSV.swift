extension String {
    /// What makes a spreadsheet take a cell for a formula.
    private static let formulaStarts = "=+-@\t\r"
    /// What any program that reads CSV might take for the end of a cell.
    private static let needingQuotes = ",;\"\n\r\t"

    /// This text as a cell. What a spreadsheet would run as a formula gets an apostrophe first.
    package var csvCell: String {
        let harmless = looksLikeFormula ? "'" + self : self
        let needsQuotes = harmless.utf8.contains(where: Self.needingQuotes.utf8.contains)
        return needsQuotes ? harmless.csvQuoted : harmless
    }

    /// A cell's text without the apostrophe that `csvCell` gives a formula.
    package var withoutFormulaGuard: String {
        hasPrefix("'") && String(drop { $0 == "'" }).looksLikeFormula ? String(dropFirst()) : self
    }

    /// Goes by bytes, since a quote and an accent after it form one `Character`.
    package var csvQuoted: String {
        let quote = UInt8(ascii: "\"")
        var bytes = [quote]
        for byte in utf8 {
            if byte == quote { bytes.append(quote) }
            bytes.append(byte)
        }
        bytes.append(quote)
        return String(decoding: bytes, as: UTF8.self)
    }

    private var looksLikeFormula: Bool {
        guard let first = utf8.first(where: { $0 != UInt8(ascii: " ") }) else { return false }
        return Self.formulaStarts.utf8.contains(first)
    }
}
