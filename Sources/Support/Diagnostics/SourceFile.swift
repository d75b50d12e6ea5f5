import Foundation

/// A text that the user wrote, kept so that errors can quote it. Lines end in LF.
package final class SourceFile: Sendable {
    package let name: String
    package let bytes: [UInt8]

    package init(name: String, text: String) {
        self.name = name
        self.bytes = Array(text.utf8)
    }

    /// Reads UTF-8, or UTF-16 with a byte order mark, with any line ends. Other encodings are an error.
    package convenience init(name: String, contents: [UInt8]) throws {
        var bytes = contents
        if bytes.starts(with: [0xFF, 0xFE]) || bytes.starts(with: [0xFE, 0xFF]),
            let text = String(bytes: bytes, encoding: .utf16)
        {
            bytes = Array(text.utf8)
        }
        if bytes.starts(with: [0xEF, 0xBB, 0xBF]) { bytes.removeFirst(3) }
        let lines = Self.withLineFeeds(bytes)
        self.init(name: name, text: String(decoding: lines, as: UTF8.self))
        if let bad = lines.indices.first(where: { lines[$0] == 0 || lines[$0] != self.bytes[$0] }) {
            throw Diagnostic(
                "this file is not UTF-8 text", at: span(bad..<bad),
                hint: "save it again with the encoding UTF-8")
        }
    }

    private static func withLineFeeds(_ bytes: [UInt8]) -> [UInt8] {
        guard bytes.contains(.carriageReturn) else { return bytes }
        var (result, count, previous) = (bytes, 0, UInt8(0))
        for byte in bytes {
            defer { previous = byte }
            if byte == .lineFeed, previous == .carriageReturn { continue }
            result[count] = byte == .carriageReturn ? .lineFeed : byte
            count += 1
        }
        result.removeLast(bytes.count - count)
        return result
    }

    package var whole: SourceSpan { span(bytes.indices) }

    package func span(_ range: Range<Int>) -> SourceSpan {
        let start = min(range.lowerBound, bytes.count)
        return SourceSpan(file: self, range: start..<min(range.upperBound, bytes.count))
    }

    package func text(in range: Range<Int>) -> String {
        String(decoding: bytes[range], as: UTF8.self)
    }

    /// The line around a byte offset, without its line feed.
    package func lineRange(containing offset: Int) -> Range<Int> {
        let start = bytes[..<offset].lastIndex(of: .lineFeed).map { $0 + 1 } ?? 0
        return start..<(bytes[offset...].firstIndex(of: .lineFeed) ?? bytes.count)
    }
}

extension SourceFile: Hashable {
    package static func == (left: SourceFile, right: SourceFile) -> Bool { left === right }
    package func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
