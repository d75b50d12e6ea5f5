import Foundation

/// A text that the user wrote, kept so that errors can quote it. It is UTF-8, and lines end in LF.
/// Two files are equal only if they are the same object.
package final class SourceFile: Sendable {
    package let name: String
    package let bytes: [UInt8]

    private init(name: String, bytes: [UInt8]) {
        self.name = name
        self.bytes = bytes
    }

    package convenience init(name: String, text: String) {
        self.init(name: name, bytes: Array(text.utf8))
    }

    /// Reads UTF-8, or UTF-16 with a byte order mark, with any line ends. Throws for any other
    /// encoding, pointing at the first byte that is not text.
    package convenience init(name: String, contents: consuming [UInt8]) throws {
        let given = Self.withLineFeeds(Self.unmarkedUTF8(contents))
        guard String(validating: given, as: UTF8.self) == nil || given.contains(0) else {
            self.init(name: name, bytes: given)
            return
        }
        self.init(name: name, text: String(decoding: given, as: UTF8.self))
        // Decoding has replaced each byte that is not UTF-8.
        if let fault = given.indices.first(where: { [bytes] in
            given[$0] == 0 || given[$0] != bytes[$0]
        }) {
            throw Diagnostic(
                "this file is not UTF-8 text", at: span(fault..<fault),
                hint: "save it again with the encoding UTF-8")
        }
    }

    /// Faulty UTF-16 is left as it is, to be refused like any other bytes that are not UTF-8.
    private static func unmarkedUTF8(_ contents: consuming [UInt8]) -> [UInt8] {
        let contents = contents
        switch ByteOrderMark(startOf: contents) {
        case nil:
            return contents
        case .utf8:
            return Array(contents.dropFirst(ByteOrderMark.utf8.bytes.count))
        case .utf16LittleEndian, .utf16BigEndian:
            guard let text = String(bytes: contents, encoding: .utf16) else { return contents }
            return Array(text.utf8)
        }
    }

    /// Turns each CR LF, and each CR that stands alone, into LF.
    private static func withLineFeeds(_ given: consuming [UInt8]) -> [UInt8] {
        var bytes = given
        guard bytes.contains(.carriageReturn) else { return bytes }
        var count = 0
        bytes.withUnsafeMutableBufferPointer { bytes in
            var followsReturn = false
            for byte in bytes {
                let completesPair = followsReturn && byte == .lineFeed
                followsReturn = byte == .carriageReturn
                if completesPair { continue }
                bytes[count] = byte == .carriageReturn ? .lineFeed : byte
                count += 1
            }
        }
        bytes.removeLast(bytes.count - count)
        return bytes
    }

    package var whole: SourceSpan { span(bytes.indices) }

    /// The part of `range` that lies within the file.
    package func span(_ range: Range<Int>) -> SourceSpan {
        let start = min(range.lowerBound, bytes.count)
        let end = min(range.upperBound, bytes.count)
        return SourceSpan(file: self, range: start..<end)
    }

    package func text(in range: Range<Int>) -> String {
        String(decoding: bytes[range], as: UTF8.self)
    }

    /// The line around a byte offset, without its line feed.
    package func lineRange(containing offset: Int) -> Range<Int> {
        let start = bytes[..<offset].lastIndex(of: .lineFeed).map { $0 + 1 } ?? 0
        let end = bytes[offset...].firstIndex(of: .lineFeed) ?? bytes.count
        return start..<end
    }
}

extension SourceFile: Hashable {
    package static func == (left: SourceFile, right: SourceFile) -> Bool { left === right }
    package func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
