import Support

/// A kind of file that banks let their customers download. A format only has to recognise its files
/// and give their cells: dates, amounts and signs are read from those in one way for all.
///
/// To add one, conform to `BinaryFormat` or `TextFormat` and list it in `StatementFormats.all`.
protocol StatementFormat {
    /// What reports and messages call it.
    static var name: String { get }
}

/// A format that is read from the file's bytes as they are.
protocol BinaryFormat: StatementFormat {
    static func recognises(_ bytes: [UInt8]) -> Bool

    /// Throws if the file is damaged or leaves a question open. `fileName` is for messages.
    static func cells(
        of bytes: [UInt8], named fileName: String, in context: Statement.Context, log: DiagnosticLog
    ) throws -> StatementCells
}

/// A format that is read from text, whose encoding and line ends have been dealt with.
protocol TextFormat: StatementFormat {
    /// `opening` is the first few thousand bytes of the text, trimmed and in capitals.
    static func recognises(opening: String) -> Bool

    /// Throws if the file is damaged or leaves a question open.
    static func cells(
        of file: SourceFile, in context: Statement.Context, log: DiagnosticLog
    ) throws -> StatementCells
}
