import Support

/// What the settings say about a database whose layout is not recognised by itself.
package struct SourceSettings: Sendable {
    package var table: SourceText?
    package var query: SourceText?
    package var options = ReadingOptions()

    package init() {}

    /// Then even a known program's file is read as the settings say.
    var saysWhereRowsAre: Bool { table != nil || query != nil }
}
