import Support

/// An Excel workbook since 2007.
enum XLSX: BinaryFormat {
    static let name = "XLSX"

    static func recognises(_ bytes: [UInt8]) -> Bool { FileSignature.zipWithEntries.begins(bytes) }

    static func cells(
        of bytes: [UInt8], named fileName: String, in context: Statement.Context, log: DiagnosticLog
    ) throws -> StatementCells {
        try SheetStatement.cells(
            of: Workbook(bytes, named: fileName).sheets(), format: name, in: context, log: log)
    }
}
