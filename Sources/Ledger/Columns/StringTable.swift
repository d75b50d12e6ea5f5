import Foundation
import Support

/// Many strings in one buffer, each known by its code. The first code stands for nil.
///
/// The `string(_:…)` tests compare bytes, and make no `String`. To them nil is the empty text.
@usableFromInline
package struct StringTable: RandomAccessCollection, Equatable, Sendable {
    @inlinable
    package static var nilCode: Code { 0 }

    @usableFromInline var storage: [UInt8] = []
    /// A string runs from the offset at its code to the next one. Nil takes no room.
    @usableFromInline var offsets: [Int] = [0, 0]

    package init() {}

    @inlinable package var startIndex: Code { Self.nilCode }
    @inlinable package var endIndex: Code { Code(count) }

    /// The number of codes, nil's included.
    @inlinable package var count: Int { offsets.count - 1 }

    /// Every code but nil's.
    @inlinable package var textCodes: Range<Code> { Self.nilCode + 1..<endIndex }

    /// Every string but nil.
    package var texts: [String] { compactMap(\.self) }

    @inlinable
    package subscript(code: Code) -> String? {
        guard code != Self.nilCode else { return nil }
        return withBytes(code) { String(decoding: $0, as: UTF8.self) }
    }

    /// Lends a string's bytes, which must not outlive `body`.
    @inlinable
    package func withBytes<Result>(
        _ code: Code, _ body: (UnsafeBufferPointer<UInt8>) -> Result
    ) -> Result {
        let range = offsets[code]..<offsets[code + 1]
        return storage.withUnsafeBufferPointer { body(UnsafeBufferPointer(rebasing: $0[range])) }
    }

    /// Adds a string under the next code, without looking whether it is there already.
    package mutating func append(_ bytes: some Sequence<UInt8>) {
        storage.append(contentsOf: bytes)
        offsets.append(storage.count)
    }

    /// A table of these strings alone, in this order.
    func keeping(_ codes: ArraySlice<Code>) -> StringTable {
        var table = StringTable()
        table.offsets.reserveCapacity(codes.count + 2)
        var bytes = ByteWriter(expecting: codes.reduce(0) { $0 + offsets[$1 + 1] - offsets[$1] })
        for code in codes {
            withBytes(code) { bytes.append($0) }
            table.offsets.append(bytes.count)
        }
        table.storage = bytes.bytes()
        return table
    }

    package var isAllASCII: Bool { storage.reduce(0, |) < 0x80 }

    // MARK: Tests on one string

    /// Whether the string is nil or empty.
    @inlinable
    package func isBlank(_ code: Code) -> Bool { offsets[code] == offsets[code + 1] }

    package func isASCII(_ code: Code) -> Bool {
        withBytes(code) { $0.allSatisfy(Unicode.ASCII.isASCII) }
    }

    package func string(_ code: Code, equals pattern: [UInt8]) -> Bool {
        pattern.withUnsafeBufferPointer { string(code, equals: $0) }
    }

    package func string(_ code: Code, equals pattern: UnsafeBufferPointer<UInt8>) -> Bool {
        withBytes(code) { text in
            guard text.count == pattern.count else { return false }
            // Only an empty buffer has no address.
            guard let own = text.baseAddress, let other = pattern.baseAddress else { return true }
            return memcmp(own, other, text.count) == 0
        }
    }

    package func string(_ code: Code, beginsWith pattern: [UInt8]) -> Bool {
        withBytes(code) { $0.starts(with: pattern) }
    }

    package func string(_ code: Code, endsWith pattern: [UInt8]) -> Bool {
        withBytes(code) { $0.suffix(pattern.count).elementsEqual(pattern) }
    }

    /// No string contains an empty pattern.
    package func string(_ code: Code, contains pattern: [UInt8]) -> Bool {
        withBytes(code) { $0.firstRange(ofBytes: pattern) != nil }
    }
}
