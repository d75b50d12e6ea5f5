import Ledger

/// What the flags of `import` say about a file, or what an account remembers of its last one.
package struct ImportOptions: Sendable {
    package var reading = ReadingOptions()
    /// As `--columns` takes it.
    package var columns: String?
    package var encoding: String?
    /// That of the last file that was not UTF-8, which may have been a guess.
    var lastEncoding: String?
    /// For rows that name none.
    package var currency: Currency?
    /// Identifies the shape of file that `columns` and the sign were for.
    var layout: String?

    package init() {}

    /// Reads what `remembered` wrote. A value that this version does not know counts as none.
    package init(remembered values: [String: String]) {
        reading = ReadingOptions(
            dates: values["dates"].flatMap(ReadingOptions.DateStyle.init(rawValue:)),
            spending: values["spending"].flatMap(ReadingOptions.Sign.init(rawValue:)),
            decimal: values["decimal"].flatMap(ReadingOptions.DecimalMark.init(rawValue:)))
        columns = values["columns"]
        encoding = values["givenEncoding"]
        lastEncoding = values["encoding"]
        layout = values["layout"]
        currency = values["currency"].flatMap(Currency.init)
    }

    /// The options as the store keeps them, so the keys are part of its format.
    package var remembered: [String: String] {
        let values = [
            "dates": reading.dates?.rawValue,
            "spending": reading.spending?.rawValue,
            "decimal": reading.decimal?.rawValue,
            "columns": columns,
            "givenEncoding": encoding,
            "encoding": lastEncoding,
            "layout": layout,
            "currency": currency?.code,
        ]
        return values.compactMapValues(\.self)
    }

    /// Whether the two answer one question about a file's dates or amounts differently.
    package func contradicts(_ other: ImportOptions) -> Bool {
        func differ<Answer: Equatable>(_ own: Answer?, _ theirs: Answer?) -> Bool {
            own != nil && theirs != nil && own != theirs
        }
        return differ(reading.dates, other.reading.dates)
            || differ(reading.spending, other.reading.spending)
            || differ(reading.decimal, other.reading.decimal)
    }
}
