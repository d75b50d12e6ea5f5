import Ledger

/// What the flags of `import` say about a file, or what an account remembers of its last one.
package struct ImportOptions: Sendable {
    package var reading = ReadingOptions()
    /// As `--columns` takes it.
    package var columns: String?
    package var encoding: String?
    /// For rows that name none.
    package var currency: Currency?
    /// Identifies the shape of file that `columns` and the sign were for.
    var layout: String?

    package init() {}

    package init(remembered values: [String: String]) {
        reading = ReadingOptions(
            dates: values["dates"].flatMap { .init(rawValue: $0) },
            spending: values["spending"].flatMap { .init(rawValue: $0) },
            decimal: values["decimal"].flatMap { .init(rawValue: $0) })
        columns = values["columns"]
        encoding = values["encoding"]
        layout = values["layout"]
        currency = values["currency"].flatMap(Currency.init)
    }

    /// Whether the two answer one question about a file's dates or amounts differently.
    package func contradicts(_ other: ImportOptions) -> Bool {
        let theirs = other.remembered
        return ["dates", "spending", "decimal"].contains { key in
            remembered[key].flatMap { own in theirs[key].map { $0 != own } } == true
        }
    }

    package var remembered: [String: String] {
        let values = [
            "dates": reading.dates?.rawValue, "spending": reading.spending?.rawValue,
            "decimal": reading.decimal?.rawValue,
            "columns": columns, "encoding": encoding, "layout": layout, "currency": currency?.code,
        ]
        return values.compactMapValues(\.self)
    }
}
