import Support

/// What a file seems to be that was given as a database and is none.
enum OtherFile {
    case gzip, gnuCashXML, xmlOrOFX, writeAheadLog, pdf, text, encryptedMoneyManagerEx, unknown

    /// `start` is the file's first bytes.
    init(start: [UInt8], path: Path) {
        // Without its zero bytes, UTF-16 reads well enough.
        let bytes = start.filter { $0 != 0 }
        let text = String(decoding: bytes, as: UTF8.self)
        let hasControlCharacters = bytes.contains { $0 < UInt8(ascii: " ") && !$0.isSpace }
        self =
            if FileSignature.gzip.begins(start) {
                .gzip
            } else if text.contains("<gnc-v2") {
                .gnuCashXML
            } else if text.contains("<?xml") || text.contains("OFXHEADER") {
                .xmlOrOFX
            } else if FileSignature.sqliteLog.begins(start) {
                .writeAheadLog
            } else if FileSignature.pdf.begins(bytes) {
                .pdf
            } else if !text.isEmpty, !hasControlCharacters {
                .text
            } else if path.name.lowercased().hasSuffix(".emb") {
                .encryptedMoneyManagerEx
            } else {
                .unknown
            }
    }

    func diagnostic(named name: String) -> Diagnostic {
        Diagnostic("\(name) is not a SQLite database: it is \(description)", hint: advice(on: name))
    }

    private var description: String {
        switch self {
        case .gzip: "compressed with gzip"
        case .gnuCashXML: "a GnuCash XML file"
        case .xmlOrOFX: "an XML or OFX file"
        case .writeAheadLog: "a database's write-ahead log"
        case .pdf: "a PDF"
        case .text: "a text file, such as CSV"
        case .encryptedMoneyManagerEx: "an encrypted Money Manager Ex file"
        case .unknown: "encrypted or damaged"
        }
    }

    private func advice(on name: String) -> String {
        let onlyRead = "a GnuCash book is only ever read"
        let command = "expense-site import \(name) --account NAME"
        return switch self {
        case .gzip: onlyRead + "; unpack any other file with gunzip"
        case .gnuCashXML: onlyRead
        case .xmlOrOFX, .text, .pdf: "if it is a bank statement, import it instead: \(command)"
        case .writeAheadLog: "name the database, which is the file without -wal"
        case .encryptedMoneyManagerEx: "in that program, use Save Database As to make an .mmb file"
        case .unknown: "export or save an unencrypted copy from the program that made it"
        }
    }
}
