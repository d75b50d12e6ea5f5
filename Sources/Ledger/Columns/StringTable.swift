import Foundation

/// Many strings in one buffer, each known by its code. Code 0 stands for nil.
package struct StringTable: RandomAccessCollection, Sendable {
    private var storage: [UInt8] = []
    private var ends: [Int] = [0, 0]

    package init() {}

    package var startIndex: Int32 { 0 }
    package var endIndex: Int32 { Int32(count) }
    /// Every code but nil's.
    package var textCodes: Range<Int32> { 1..<endIndex }
    /// Every string but nil.
    package var texts: [String] { compactMap(\.self) }

    /// The number of codes, nil's included.
    package var count: Int { ends.count - 1 }

    package subscript(code: Int32) -> String? {
        code == 0 ? nil : withBytes(code) { String(decoding: $0, as: UTF8.self) }
    }

    /// Whether the string is nil or empty.
    package func isBlank(_ code: Int32) -> Bool { ends[code] == ends[Int(code) + 1] }

    package func isASCII(_ code: Int32) -> Bool { withBytes(code) { $0.allSatisfy { $0 < 0x80 } } }

    package func withBytes<Result>(_ code: Int32, _ body: (UnsafeBufferPointer<UInt8>) -> Result)
        -> Result
    {
        let range = ends[code]..<ends[Int(code) + 1]
        return storage.withUnsafeBufferPointer { body(UnsafeBufferPointer(rebasing: $0[range])) }
    }

    /// Adds a string under the next code, without looking whether it is there already.
    package mutating func append(_ bytes: some Sequence<UInt8>) {
        storage.append(contentsOf: bytes)
        ends.append(storage.count)
    }

    package func string(_ code: Int32, equals pattern: [UInt8]) -> Bool {
        pattern.withUnsafeBufferPointer { string(code, equals: $0) }
    }

    func string(_ code: Int32, equals bytes: UnsafeBufferPointer<UInt8>) -> Bool {
        withBytes(code) { own in
            guard let start = own.baseAddress, let other = bytes.baseAddress else {
                return own.count == bytes.count
            }
            return own.count == bytes.count && memcmp(start, other, own.count) == 0
        }
    }

    package func string(_ code: Int32, beginsWith pattern: [UInt8]) -> Bool {
        withBytes(code) { $0.starts(with: pattern) }
    }

    package func string(_ code: Int32, endsWith pattern: [UInt8]) -> Bool {
        withBytes(code) { $0.suffix(pattern.count).elementsEqual(pattern) }
    }

    package func string(_ code: Int32, contains pattern: [UInt8]) -> Bool {
        withBytes(code) { text in
            guard let first = pattern.first, text.count >= pattern.count else { return false }
            for start in 0...(text.count - pattern.count) where text[start] == first {
                if text[start...].starts(with: pattern) { return true }
            }
            return false
        }
    }
}
