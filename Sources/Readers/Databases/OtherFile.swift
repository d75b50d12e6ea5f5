import Support

/// Explains a file that was given as a database and is none.
enum OtherFile {
    /// `start` is the file's first bytes.
    static func diagnostic(start: [UInt8], path: Path, named name: String) -> Diagnostic {
        let text = String(decoding: start.filter { $0 != 0 }, as: UTF8.self)
        let saveAs =
            "in GnuCash, choose File > Save As with the data format sqlite3, and use that file"
        let importIt = "import it instead: expense-site import \(name) --account NAME"
        let (kind, hint): (String, String) =
            if start.starts(with: [0x1F, 0x8B]) {
                (
                    "compressed with gzip, as GnuCash's XML files are",
                    saveAs + "; unpack any other file with gunzip"
                )
            } else if text.contains("<gnc-v2") {
                ("a GnuCash XML file", saveAs)
            } else if text.contains("<?xml") || text.contains("OFXHEADER") {
                ("an XML or OFX file", "if it is a bank statement, " + importIt)
            } else if start.starts(with: [0x37, 0x7F, 0x06]) {
                (
                    "a database's write-ahead log",
                    "name the database, which is the file without -wal"
                )
            } else if text.hasPrefix("%PDF") {
                ("a PDF", "download the statement as CSV or OFX, and import that")
            } else if start.count(where: { $0 < 0x20 && $0 != 0 && !$0.isSpace }) == 0,
                !text.isEmpty
            {
                ("a text file, such as CSV", "if it is a bank statement, " + importIt)
            } else if path.name.lowercased().hasSuffix(".emb") {
                (
                    "an encrypted Money Manager Ex file",
                    "in that program, use Save Database As to make an .mmb file"
                )
            } else {
                (
                    "encrypted or damaged",
                    "export or save an unencrypted copy from the program that made it"
                )
            }
        return Diagnostic("\(name) is not a SQLite database: it is \(kind)", hint: hint)
    }
}
