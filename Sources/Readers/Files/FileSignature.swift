/// A kind of file that is known by its first bytes.
enum FileSignature {
    case zip, gzip, pdf, sqlite, sqliteLog
    /// The longer signature keeps out a CSV file whose first heading starts with "PK".
    case zipWithEntries
    /// The container of `.xls` files, and of any Excel file that has a password.
    case compoundDocument

    func begins(_ contents: [UInt8]) -> Bool { contents.starts(with: bytes) }

    private var bytes: [UInt8] {
        switch self {
        case .zip: Array("PK".utf8)
        case .zipWithEntries: Array("PK".utf8) + [3, 4]
        case .gzip: [0x1F, 0x8B]
        case .pdf: Array("%PDF".utf8)
        case .sqlite: Array("SQLite format 3\0".utf8)
        case .sqliteLog: [0x37, 0x7F, 0x06]
        case .compoundDocument: [0xD0, 0xCF, 0x11, 0xE0]
        }
    }
}
