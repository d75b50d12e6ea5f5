/// The sizes past which input is refused, so that bad input fails quickly instead of exhausting the
/// machine.
package enum Limits {
    private static var megabyte: Int { 1024 * 1024 }

    package static let rows = 20_000_000
    package static let pages = 20_000
    package static let groups = 20_000
    package static let tableCells = 2_000_000
    package static let calendarMonths = 240
    /// How often one page may include a partial.
    package static let inclusions = 1000
    package static let inclusionDepth = 10
    /// Of a split row, whose ids then stay distinct as numbers: 42.10 would be 42.1.
    package static let parts = 9
    package static let years = 1900...2199
    /// Amounts and totals stay below this many minor units, which JavaScript holds exactly.
    package static let money = 1 << 53
    /// Of one account, so that thousands of them still add up.
    package static let balance = 1 << 48
    /// A page, a template or a settings file.
    package static let sourceFileBytes = 4 * megabyte
    /// Some decades of daily rates for many currencies.
    package static let ratesFileBytes = 32 * megabyte
    package static let importedFileBytes = 256 * megabyte
    /// What may be taken out of one zip file.
    package static let unpackedBytes = 1024 * megabyte
    /// An `.xls` file, a web page or a PDF, whose parsers need many times the file's size.
    package static let documentBytes = 32 * megabyte
    /// A receipt, or any other file that a row names.
    package static let attachmentBytes = 64 * megabyte
    /// As many rows as a spreadsheet program allows.
    package static let sheetRows = 1 << 20
    /// In all the sheets of a workbook, empty ones between others included.
    package static let sheetCells = 30_000_000
    /// In one row of a sheet or one entry of a statement, which is read whole.
    package static let elementsInRow = 1_000_000
    package static let accountsInFile = 500
    package static let pdfPages = 500
    package static let pdfSeconds = 30
    package static let pdfMemoryBytes = 1024 * megabyte
    /// The values in one document, where an alias counts for all that it stands for.
    package static let yamlNodes = 200_000
    /// The texts of one document, counted in the same way.
    package static let yamlBytes = 16 * megabyte
    /// How often the sections and partials of one template may run, and what they may write.
    package static let templateRuns = 20_000_000
    package static let renderedBytes = 256 * megabyte
    /// The sections and partials of a row's template, which each page's script is given whole.
    package static let outlineParts = 10_000
    /// For all the queries on a database, which gets a second more for each of its megabytes.
    package static let querySeconds = 10
    /// What a query may give beyond a row for each four bytes of its database.
    package static let spareRows = 1_000_000
    /// Levels of anything that is read by recursion, so that the stack cannot overflow.
    package static let nesting = 100
    /// How many diagnostics of one severity a run shows.
    package static let messages = 20
    package static let regularExpressionTime = Duration.seconds(1)

    /// A limit in bytes as a message gives it.
    package static func megabytes(_ bytes: Int) -> String { "\(bytes / megabyte) MB" }
}
