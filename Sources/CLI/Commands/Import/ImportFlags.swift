import Ledger
import Readers
import Site
import Support

/// The flags of `import` that say how to read its files.
struct ImportFlags: FlagGroup {
    let period = TextFlag("period", "PERIOD", help: "take only these days, such as ..2024")
    let map = RepeatedFlag("map", "FROM=TO", help: "the name for one of a file's several accounts")
    let year = ValueFlag<Int>("year", "YEAR", help: "of the newest row, where the dates have none")
    { source in
        let year = try source.integer()
        guard Limits.years.contains(year) else {
            throw Diagnostic("write a year in full, such as 2025")
        }
        return year
    }
    let dates = ValueFlag(
        "dates", choices: ReadingOptions.DateStyle.orders, help: "the order of year, month and day")
    let spending = ValueFlag(
        "spending", choices: ReadingOptions.Sign.allCases, help: "the sign of money going out")
    let columns = TextFlag(
        "columns", "LIST",
        help: "such as date=1,name=3,amount=4; also out, in, direction; numbers or headers")
    let encoding = TextFlag("encoding", "NAME", help: "such as windows-1250")
    let decimal = ValueFlag<ReadingOptions.DecimalMark>(
        "decimal", "point|comma", help: "the mark before the decimals",
        read: { try $0.decimalMark() })

    /// All but the period, whose days depend on the site's calendar.
    func options(in invocation: Invocation) throws -> ImportOptions {
        var options = ImportOptions()
        options.reading.dates = try invocation[dates]
        options.reading.spending = try invocation[spending]
        options.reading.decimal = try invocation[decimal]
        options.columns = invocation[columns]?.text
        options.encoding = invocation[encoding]?.text
        options.currency = try SettingFlags(invocation).currency
        options.year = try invocation[year]
        for mapping in invocation[map] {
            let (source, target) = try Self.sides(of: mapping.text)
            options.mappedAccounts[source] = target
        }
        return options
    }

    /// The bank's name for an account is likelier to hold an `=` than the owner's.
    private static func sides(of mapping: String) throws -> (source: String, target: String) {
        let sides = mapping.normalized.split(separator: "=", omittingEmptySubsequences: false)
        let source = sides.dropLast().joined(separator: "=").trimmed
        guard !source.isEmpty, let target = sides.last.map({ String($0).trimmed }), !target.isEmpty
        else {
            throw UsageError(
                "--map: \(mapping.quoted) is not FROM=TO",
                hint: "as in: --map 'CHASE COLLEGE=Checking'")
        }
        return (source, target)
    }
}
