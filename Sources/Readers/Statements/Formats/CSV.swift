import Support

/// A table whose cells are separated by commas, semicolons, tabs or bars.
enum CSV: TextFormat {
    static let name = "CSV"

    /// A table can start with anything, so this takes any text that is not XML.
    static func recognises(opening: String) -> Bool {
        let markup = ["<?XML", "<!DOCTYPE"]
        return !markup.contains(where: opening.hasPrefix)
    }

    static func cells(
        of file: SourceFile, in context: Statement.Context, log: DiagnosticLog
    ) throws -> StatementCells {
        var grid = try Grid(delimited: file)
        grid.writeOutSerialDates()
        return try GridStatement(grid, format: name, context: context).cells()
    }
}
