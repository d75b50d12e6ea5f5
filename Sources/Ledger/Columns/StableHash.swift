import Support

/// A quick hash that is the same in every run and on every machine. It is no defence against an
/// adversary.
///
/// Page names and the store's keys rest on it, so it must never change.
enum StableHash {
    private static var seed: UInt64 { 0xCBF2_9CE4_8422_2325 }
    private static var multiplier: UInt64 { 0x9E37_79B9_7F4A_7C15 }

    /// Mixes in each whole word of eight bytes, low byte first, and then the bytes that are left
    /// over, high byte first.
    static func of(_ bytes: UnsafeBufferPointer<UInt8>) -> UInt64 {
        let wordSize = MemoryLayout<UInt64>.size
        let memory = UnsafeRawBufferPointer(bytes)
        var hash = seed ^ UInt64(bytes.count)
        var offset = 0
        while offset + wordSize <= bytes.count {
            let word = memory.loadUnaligned(fromByteOffset: offset, as: UInt64.self)
            hash = mix(word.littleEndian, into: hash)
            offset += wordSize
        }

        var leftOver: UInt64 = 0
        for byte in bytes[offset...] { leftOver = leftOver << 8 | UInt64(byte) }
        hash = mix(leftOver, into: hash)
        return mix(0, into: hash)
    }

    private static func mix(_ word: UInt64, into hash: UInt64) -> UInt64 {
        let product = (hash ^ word).multipliedFullWidth(by: multiplier)
        return product.high ^ product.low
    }
}

extension String {
    /// That of its UTF-8.
    package var stableHash: UInt64 {
        var text = self
        return text.withUTF8(StableHash.of)
    }
}

extension [UInt8] {
    /// A hash of these bytes that never changes, from run to run or from release to release.
    package var stableHash: UInt64 { withUnsafeBufferPointer { StableHash.of($0) } }

    /// `stableHash` as sixteen hexadecimal digits.
    package var fingerprint: String {
        Swift.withUnsafeBytes(of: stableHash.bigEndian, \.hexadecimal)
    }
}
