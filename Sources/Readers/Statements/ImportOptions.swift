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
    package internal(set) var layout: String?
    /// The store's name for each of a file's accounts, as `--map` gave it.
    package var mappedAccounts: [String: String] = [:]
    /// The name that each of a file's accounts got without `--map`.
    var learntAccounts: [String: String] = [:]

    // These two are about the files of one command, and are not remembered.
    package var period: Period?
    /// That of the newest row, in a file whose dates have none.
    package var year: Int?

    private static let mappedPrefix = "map:"
    private static let learntPrefix = "account:"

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
        for (key, name) in values {
            if key.hasPrefix(Self.mappedPrefix) {
                mappedAccounts[String(key.trimmingPrefix(Self.mappedPrefix))] = name
            }
            if key.hasPrefix(Self.learntPrefix) {
                learntAccounts[String(key.trimmingPrefix(Self.learntPrefix))] = name
            }
        }
    }

    /// The options as the store keeps them, so the keys are part of its format.
    package var remembered: [String: String] {
        var values = [
            "dates": reading.dates?.rawValue,
            "spending": reading.spending?.rawValue,
            "decimal": reading.decimal?.rawValue,
            "columns": columns,
            "givenEncoding": encoding,
            "encoding": lastEncoding,
            "layout": layout,
            "currency": currency?.code,
        ]
        for (identifier, name) in mappedAccounts { values[Self.mappedPrefix + identifier] = name }
        for (identifier, name) in learntAccounts { values[Self.learntPrefix + identifier] = name }
        return values.compactMapValues(\.self)
    }
}
