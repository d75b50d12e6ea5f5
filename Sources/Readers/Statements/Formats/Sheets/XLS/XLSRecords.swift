/// The records of an `.xls` workbook, one after another.
struct XLSRecords {
    private var stream: LittleEndianBytes
    private let length: Int

    init(_ bytes: ArraySlice<UInt8>) {
        stream = LittleEndianBytes(bytes)
        length = bytes.count
    }

    /// Where the next record starts.
    var offset: Int { length - stream.rest.count }

    /// Nil at the end, which may be padded with zeros.
    mutating func next() throws -> XLSRecord? {
        guard stream.rest.count >= 4 else { return nil }
        let kind = XLSRecord.Kind(rawValue: try stream.integer(ofSize: 2))
        var pieces = [try body()]
        let continuation: [UInt8] = [0x3C, 0]
        while stream.rest.starts(with: continuation) {
            try stream.take(continuation.count)
            pieces.append(try body())
        }
        return XLSRecord(kind: kind, pieces: pieces)
    }

    private mutating func body() throws -> ArraySlice<UInt8> {
        let size = try stream.integer(ofSize: 2)
        return try stream.take(size)
    }
}

/// One record, read from its front. A long one comes in pieces.
struct XLSRecord {
    /// Those that matter here.
    enum Kind: Int {
        case begin = 0x809, end = 0x0A
        case password = 0x2F, codePage = 0x42, epoch = 0x22
        case format = 0x41E, style = 0xE0, sheet = 0x85, sharedStrings = 0xFC
        case sharedText = 0xFD, text = 0x204, richText = 0xD6
        case number = 0x203, packedNumber = 0x27E, packedNumbers = 0xBD
        case formula = 0x06, formulaText = 0x207
    }

    let kind: Kind?
    private var piece: LittleEndianBytes
    private var laterPieces: ArraySlice<ArraySlice<UInt8>>

    fileprivate init(kind: Kind?, pieces: [ArraySlice<UInt8>]) {
        self.kind = kind
        piece = LittleEndianBytes(pieces[0])
        laterPieces = pieces.dropFirst()
    }

    var isAtEnd: Bool { piece.rest.isEmpty && laterPieces.isEmpty }
    /// Of the present piece.
    var remainingCount: Int { piece.rest.count }

    mutating func integer(ofSize size: Int) throws -> Int { Int(try bits(ofSize: size)) }

    mutating func bits(ofSize size: Int) throws -> UInt64 {
        try moveOnIfNeeded()
        return try piece.bits(ofSize: size)
    }

    mutating func bytes(_ count: Int) throws -> [UInt8] {
        var bytes: [UInt8] = []
        while bytes.count < count {
            try moveOnIfNeeded()
            bytes += try piece.take(min(count - bytes.count, piece.rest.count))
        }
        return bytes
    }

    /// A text of Excel 97 or later. Each piece says anew whether its letters take one byte or two.
    mutating func unicodeText(length: Int) throws -> String {
        let (isWide, hasPhonetics, hasStyles) = (0x01, 0x04, 0x08)
        var flags = length == 0 && isAtEnd ? 0 : try integer(ofSize: 1)
        let styleBytes = flags & hasStyles == 0 ? 0 : try 4 * integer(ofSize: 2)
        let phoneticBytes = flags & hasPhonetics == 0 ? 0 : try integer(ofSize: 4)
        var letters: [UInt16] = []
        while letters.count < length {
            if piece.rest.isEmpty { flags = try integer(ofSize: 1) }
            letters.append(UInt16(try piece.integer(ofSize: flags & isWide == 0 ? 1 : 2)))
        }
        _ = try bytes(styleBytes + phoneticBytes)
        return String(decoding: letters, as: UTF16.self)
    }

    private mutating func moveOnIfNeeded() throws {
        guard piece.rest.isEmpty else { return }
        guard let next = laterPieces.popFirst() else { throw LittleEndianBytes.CutOff() }
        piece = LittleEndianBytes(next)
    }
}
