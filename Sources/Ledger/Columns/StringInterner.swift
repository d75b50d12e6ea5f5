/// Builds a `StringTable` in which equal strings share a code.
package struct StringInterner: Sendable {
    package private(set) var table = StringTable()
    /// An open-addressed hash table of codes, never more than half full. 0 marks a free slot.
    private var slots = [Int32](repeating: 0, count: 64)

    package init() {}

    package mutating func code(for text: String?) -> Int32 {
        guard var text else { return 0 }
        return text.withUTF8 { code(for: $0) }
    }

    package mutating func code(for bytes: UnsafeBufferPointer<UInt8>) -> Int32 {
        var slot = bytes.stableHash(slots: slots.count)
        while slots[slot] != 0 {
            let code = slots[slot]
            if table.string(code, equals: bytes) { return code }
            slot = (slot + 1) & (slots.count - 1)
        }
        let code = Int32(table.count)
        table.append(bytes)
        slots[slot] = code
        if table.count * 2 > slots.count { grow() }
        return code
    }

    private mutating func grow() {
        slots = [Int32](repeating: 0, count: slots.count * 4)
        for code in 1..<Int32(table.count) {
            var slot = table.withBytes(code) { $0.stableHash(slots: slots.count) }
            while slots[slot] != 0 { slot = (slot + 1) & (slots.count - 1) }
            slots[slot] = code
        }
    }
}

extension UnsafeBufferPointer<UInt8> {
    fileprivate func stableHash(slots: Int) -> Int { Int(truncatingIfNeeded: stableHash) & (slots - 1) }

    /// A quick hash that is the same in every run and on every machine. It is no defence against an adversary.
    fileprivate var stableHash: UInt64 {
        func mix(_ hash: UInt64, _ word: UInt64) -> UInt64 {
            let product = (hash ^ word).multipliedFullWidth(by: 0x9E37_79B9_7F4A_7C15)
            return product.high ^ product.low
        }
        let raw = UnsafeRawBufferPointer(self)
        var hash = 0xCBF2_9CE4_8422_2325 ^ UInt64(count)
        var offset = 0
        while offset + 8 <= count {
            hash = mix(hash, raw.loadUnaligned(fromByteOffset: offset, as: UInt64.self).littleEndian)
            offset += 8
        }
        return mix(mix(hash, self[offset...].reduce(0) { $0 << 8 | UInt64($1) }), 0)
    }
}

extension [UInt8] {
    /// Page names and the store's keys rely on this never changing.
    package var stableHash: UInt64 { withUnsafeBufferPointer { $0.stableHash } }

    /// `stableHash` as sixteen hexadecimal digits.
    package var fingerprint: String {
        let digits = String(stableHash, radix: 16)
        return String(repeating: "0", count: 16 - digits.count) + digits
    }
}
