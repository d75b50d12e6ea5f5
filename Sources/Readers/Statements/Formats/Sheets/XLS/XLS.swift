import Support

/// An Excel workbook from before 2007, as [MS-XLS] describes it.
///
/// FreeXL 1.0 would do the same, but it fails on some real statements from Chinese banks.
enum XLS: BinaryFormat {
    static let name = "XLS"

    /// Some web sites write the records with no container around them.
    static func recognises(_ bytes: [UInt8]) -> Bool {
        FileSignature.compoundDocument.begins(bytes) || bytes.starts(with: [0x09, 0x08])
    }

    static func cells(
        of bytes: [UInt8], named fileName: String, in context: Statement.Context, log: DiagnosticLog
    ) throws -> StatementCells {
        try DocumentLimit.check(bytes, of: "an .xls file")
        do {
            let sheets = try XLSWorkbook(XLSRecords(stream(in: bytes))).sheets
            return try SheetStatement.cells(of: sheets, format: name, in: context, log: log)
        } catch is LittleEndianBytes.CutOff {
            throw Diagnostic("this Excel file is damaged or cut off", hint: "download it again")
        }
    }

    private static func stream(in bytes: [UInt8]) throws -> ArraySlice<UInt8> {
        guard FileSignature.compoundDocument.begins(bytes) else { return bytes[...] }
        let file = try CompoundFile(bytes)
        if let stream = try file.stream(named: "Workbook") ?? file.stream(named: "Book") {
            return stream
        }
        guard try file.stream(named: "EncryptionInfo") == nil else { throw locked }
        throw Diagnostic(
            "it is an Office document, but no workbook",
            hint: "download the statement as \(StatementFormats.names)")
    }

    static var locked: Diagnostic {
        Diagnostic(
            "this Excel file has a password",
            hint: "open it in a spreadsheet program, and save it without one")
    }
}
