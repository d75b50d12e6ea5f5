import Intake

/// What the flags of `import` say about a file, or what an account remembers of its last one.
package struct ImportOptions: Sendable {
    package var reading = ReadingOptions()
    /// As `--columns` takes it.
    package var columns: String?
    package var encoding: String?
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
    }

    package var remembered: [String: String] {
        let values = [
            "dates": reading.dates?.rawValue, "spending": reading.spending?.rawValue,
            "decimal": reading.decimal?.rawValue,
            "columns": columns, "encoding": encoding, "layout": layout,
        ]
        return values.compactMapValues(\.self)
    }
}
