import Support

/// A statement's bytes as UTF-8, and the encoding that they were in.
struct DecodedText {
    private static let usualEncodings = [
        "windows-1252", "windows-1250", "windows-1251", "gb18030", "shift-jis", "windows-1254",
        "windows-1257",
    ]
    private static let rarerEncodings = [
        "cp949", "big5", "windows-1253", "windows-1255", "koi8-r", "cp866",
    ]

    let utf8: [UInt8]
    /// Nil if the bytes were found to be UTF-8 already.
    let encoding: String?

    /// Reads `bytes` in the encoding that the user named. Throws if there is no such encoding, or
    /// they are not valid in it.
    static func decode(_ bytes: [UInt8], as encoding: String) throws -> DecodedText {
        guard Iconv.knows(encoding) else {
            let known = ["utf-8", "utf-16"] + usualEncodings
            throw Diagnostic.unknown("encoding", encoding, among: known, at: nil)
        }
        guard let text = converting(bytes, from: encoding) else {
            throw Diagnostic("it is not valid \(encoding) text", hint: "try without --encoding")
        }
        return text
    }

    /// Reads `bytes` as Unicode if they are. Other encodings can only be guessed, so the one that
    /// was `stated` for the account comes first. That of its `last` file comes after the guess,
    /// since one wrong guess would otherwise garble every later file. Throws an `Ambiguity` if none
    /// fits.
    static func detect(_ bytes: [UInt8], stated: String?, last: String?) throws -> DecodedText {
        if let utf16 = utf16Encoding(of: bytes), let text = converting(bytes, from: utf16) {
            return text
        }
        if String(validating: bytes, as: UTF8.self) != nil {
            return DecodedText(utf8: bytes, encoding: nil)
        }
        let sample = EncodingSample(of: bytes)
        for case let encoding? in [stated, sample.likeliestEncoding, last] {
            if extendsASCII(encoding), let text = converting(bytes, from: encoding) { return text }
        }
        throw question(about: sample)
    }

    private static func converting(_ bytes: [UInt8], from encoding: String) -> DecodedText? {
        Iconv.utf8(from: bytes, encoding: encoding).map {
            DecodedText(utf8: $0, encoding: encoding)
        }
    }

    /// Nearly any bytes are valid UTF-16, so an account that remembers it says nothing of a file
    /// that does not look like it.
    private static func extendsASCII(_ encoding: String) -> Bool {
        let digits = Array("0123".utf8)
        return Iconv.utf8(from: digits, encoding: encoding) == digits
    }

    /// uchardet does not know UTF-16 without its mark. There each digit and separator has a zero
    /// byte, always on the same side.
    private static func utf16Encoding(of bytes: [UInt8]) -> String? {
        let mark = ByteOrderMark(startOf: bytes)
        let start = bytes.prefix(2000)
        let zeros = start.indices.filter { start[$0] == 0 }
        let leadingZeros = zeros.count { $0.isMultiple(of: 2) }
        let trailingZeros = zeros.count - leadingZeros
        func prevail(_ count: Int, over others: Int) -> Bool {
            count > start.count / 8 && count > 4 * others
        }
        if mark == .utf16LittleEndian || prevail(trailingZeros, over: leadingZeros) {
            return "utf-16le"
        }
        if mark == .utf16BigEndian || prevail(leadingZeros, over: trailingZeros) {
            return "utf-16be"
        }
        return nil
    }

    private static func question(about sample: EncodingSample) -> Ambiguity {
        let readings = (usualEncodings + rarerEncodings).compactMap { encoding in
            sample.example(in: encoding).map { Ambiguity.Reading(value: encoding, example: $0) }
        }
        return Ambiguity(
            problem: "its encoding is not clear", option: "encoding", readings: readings)
    }
}
