import Support

/// What all the sheets of an `.xls` workbook share.
struct XLSGlobals {
    /// Before Excel 97, texts are bytes in the workbook's code page.
    var hasUnicode = true
    private(set) var epoch = SpreadsheetEpoch.from1900
    private(set) var sharedStrings: [String] = []
    /// By the offset of each sheet's first record.
    private(set) var sheets: [Int: (name: String, isHidden: Bool)] = [:]
    private var codePage = 1252
    private var formatCodes: [Int: String] = [:]
    private var styleFormats: [Int] = []

    var styles: CellStyles { CellStyles(formatCodes: formatCodes, styleFormats: styleFormats) }

    mutating func take(_ record: inout XLSRecord) throws {
        switch record.kind {
        case .password:
            throw XLS.locked
        case .codePage:
            codePage = try record.integer(ofSize: 2)
        case .epoch:
            epoch = try record.integer(ofSize: 2) == 1 ? .from1904 : .from1900
        case .format:
            let id = try record.integer(ofSize: 2)
            formatCodes[id] = try text(in: &record, lengthSize: hasUnicode ? 2 : 1)
        case .style:
            _ = try record.bytes(2)
            styleFormats.append(try record.integer(ofSize: 2))
        case .sheet:
            let offset = try record.integer(ofSize: 4)
            let isHidden = try record.integer(ofSize: 2) & 0x03 != 0
            sheets[offset] = (try text(in: &record, lengthSize: 1), isHidden)
        case .sharedStrings:
            _ = try record.bytes(4)
            let count = try record.integer(ofSize: 4)
            while sharedStrings.count < count, !record.isAtEnd {
                sharedStrings.append(try text(in: &record))
            }
        default:
            break
        }
    }

    /// `lengthSize` is how many bytes its length takes.
    func text(in record: inout XLSRecord, lengthSize: Int = 2) throws -> String {
        let length = try record.integer(ofSize: lengthSize)
        if hasUnicode { return try record.unicodeText(length: length) }
        let bytes = try record.bytes(length)
        let isUTF8 = String(validating: bytes, as: UTF8.self) != nil
        guard let text = isUTF8 ? bytes : Iconv.utf8(from: bytes, encoding: "CP\(codePage)") else {
            throw Diagnostic(
                "a text in it is not in its code page, \(codePage)", hint: "save it as XLSX or CSV")
        }
        return String(decoding: text, as: UTF8.self)
    }
}
