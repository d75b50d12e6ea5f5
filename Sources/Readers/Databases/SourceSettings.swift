import Support

/// What the settings say about a database whose layout is not recognised by itself.
package struct SourceSettings: Sendable {
    package var table: SourceText?
    package var query: SourceText?
    package var options = ReadingOptions()

    package init() {}
}
