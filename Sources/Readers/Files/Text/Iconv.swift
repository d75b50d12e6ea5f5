import CIconv

/// Converts text to UTF-8 with the C library's iconv. Encodings go by any name that it knows.
enum Iconv {
    /// No encoding needs more bytes of UTF-8 than this for one byte of its own.
    private static let greatestGrowth = 3
    private static let longestCharacter = 4

    static func knows(_ encoding: String) -> Bool { utf8(from: [], encoding: encoding) != nil }

    /// `bytes` as UTF-8. Nil if they are not valid in `encoding`, or there is no such encoding.
    static func utf8(from bytes: [UInt8], encoding: String) -> [UInt8]? {
        guard let converter = iconv_open("UTF-8", systemName(of: encoding)),
            Int(bitPattern: converter) != -1
        else { return nil }
        defer { iconv_close(converter) }

        var input = bytes.map { CChar(truncatingIfNeeded: $0) }
        var isValid = false
        let capacity = greatestGrowth * bytes.count + longestCharacter
        let output = [UInt8](unsafeUninitializedCapacity: capacity) { buffer, count in
            input.withUnsafeMutableBufferPointer { source in
                var reading = source.baseAddress
                var unread = source.count
                let start = UnsafeMutableRawPointer(buffer.baseAddress)
                var writing = start?.assumingMemoryBound(to: CChar.self)
                var room = buffer.count
                let isRead =
                    unread == 0 || iconv(converter, &reading, &unread, &writing, &room) != -1
                // Some encodings hold the last letter back, in case an accent follows.
                isValid = isRead && iconv(converter, nil, nil, &writing, &room) != -1
                count = buffer.count - room
            }
        }
        return isValid ? output : nil
    }

    /// Windows adds characters to Shift-JIS that banks use.
    private static func systemName(of encoding: String) -> String {
        ["shift-jis", "shift_jis", "sjis"].contains(encoding.lowercased()) ? "CP932" : encoding
    }
}
