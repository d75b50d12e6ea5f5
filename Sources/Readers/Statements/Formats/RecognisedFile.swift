import Support

/// A bank's file as cells, read in the format that its content shows, whatever its name says.
struct RecognisedFile {
    private static let openingLength = 4096
    private static let dosEndOfFile: UInt8 = 0x1A

    let cells: StatementCells
    /// The encoding that its text was converted from, if it was converted.
    let encoding: String?

    /// Throws if no format recognises the file, with advice on what to download.
    init(
        _ given: consuming [UInt8], named name: String, in context: Statement.Context,
        log: DiagnosticLog
    ) throws {
        var bytes = given
        if let format = StatementFormats.binaryFormat(of: bytes) {
            cells = try format.cells(of: bytes, named: name, in: context, log: log)
            encoding = nil
            return
        }
        if let kind = Self.unreadableKind(of: bytes) { throw Self.refusal("this is \(kind)") }

        (bytes, encoding) = try Self.text(of: bytes, in: context)
        // Handed over, so that a large file is in memory once.
        let file = try SourceFile(name: name, contents: consume bytes)
        cells = try Self.format(of: file).cells(of: file, in: context, log: log)
    }

    private static func text(of bytes: [UInt8], in context: Statement.Context) throws
        -> (utf8: [UInt8], encoding: String?)
    {
        let text =
            if let given = context.flags.encoding {
                try DecodedText.decode(bytes, as: given)
            } else {
                try DecodedText.detect(
                    bytes, stated: context.remembered.encoding,
                    last: context.remembered.lastEncoding)
            }
        return (withoutPadding(text.utf8), text.encoding)
    }

    private static func format(of file: SourceFile) throws -> any TextFormat.Type {
        let start = String(decoding: file.bytes.prefix(openingLength), as: UTF8.self)
        let opening = start.trimmed.uppercased()
        guard !opening.isEmpty else { throw refusal("this file is empty") }
        guard let format = StatementFormats.textFormat(opening: opening) else {
            throw refusal("this is XML of another kind, whatever its name says")
        }
        return format
    }

    /// What the file is, if it is of a kind that people try to import and that is not text.
    private static func unreadableKind(of bytes: [UInt8]) -> String? {
        let kinds: [FileSignature: String] = [
            .sqlite: "a database, which --database opens",
            .gzip: "compressed with gzip",
        ]
        return kinds.first { $0.key.begins(bytes) }?.value
    }

    /// Old exports pad with NULs, or end with DOS's end-of-file mark.
    private static func withoutPadding(_ text: [UInt8]) -> [UInt8] {
        func isPadding(_ byte: UInt8) -> Bool { byte == 0 || byte == dosEndOfFile }
        return text.count(where: isPadding) > 0 ? text.filter { !isPadding($0) } : text
    }

    private static func refusal(_ message: String) -> Diagnostic {
        Diagnostic(message, hint: "download the statement again as \(StatementFormats.names)")
    }
}
