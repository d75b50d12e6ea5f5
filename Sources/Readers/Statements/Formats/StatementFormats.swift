/// The formats that `import` reads.
package enum StatementFormats {
    /// In the order in which messages name them. Binary formats are asked before text formats, and
    /// a later one before an earlier one, so CSV takes only what no other format recognises.
    static var all: [any StatementFormat.Type] {
        [
            CSV.self,
            XLSX.self,
            XLS.self,
            ODS.self,
            HTML.self,
            ExcelXML.self,
            OFX.self,
            QIF.self,
            CAMT.self,
            MT940.self,
            PDF.self,
        ]
    }

    /// "CSV, XLSX, … or PDF".
    package static var names: String {
        var names = all.map { $0.name }
        let last = names.removeLast()
        return "\(names.joined(separator: ", ")) or \(last)"
    }

    static func binaryFormat(of bytes: [UInt8]) -> (any BinaryFormat.Type)? {
        let formats = all.compactMap { $0 as? any BinaryFormat.Type }
        return formats.last { $0.recognises(bytes) }
    }

    static func textFormat(opening: String) -> (any TextFormat.Type)? {
        let formats = all.compactMap { $0 as? any TextFormat.Type }
        return formats.last { $0.recognises(opening: opening) }
    }
}
