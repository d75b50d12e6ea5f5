import CIconv

enum Iconv {
    /// `bytes` as UTF-8. Nil if they are not valid in `encoding`, or there is no such encoding.
    static func utf8(from bytes: [UInt8], encoding: String) -> [UInt8]? {
        guard let converter = iconv_open("UTF-8", encoding), Int(bitPattern: converter) != -1 else {
            return nil
        }
        defer { iconv_close(converter) }
        var input = bytes.map { CChar(truncatingIfNeeded: $0) }
        var isValid = true
        // No encoding needs more than three bytes of UTF-8 for one of its own.
        let output = [UInt8](unsafeUninitializedCapacity: 3 * bytes.count + 4) { buffer, count in
            input.withUnsafeMutableBufferPointer { source in
                var (from, unread) = (source.baseAddress, source.count)
                var to = UnsafeMutableRawPointer(buffer.baseAddress)?.assumingMemoryBound(
                    to: CChar.self)
                var room = buffer.count
                // The second call gives the last letter, which some encodings hold back in case an accent follows.
                isValid =
                    (unread == 0 || iconv(converter, &from, &unread, &to, &room) != -1)
                    && iconv(converter, nil, nil, &to, &room) != -1
                count = buffer.count - room
            }
        }
        return isValid ? output : nil
    }

    static func knows(_ encoding: String) -> Bool { utf8(from: [], encoding: encoding) != nil }
}
