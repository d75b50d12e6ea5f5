import Support

extension UnsafeBufferPointer<UInt8> {
    /// `slots` is a power of two.
    func stableHash(slots: Int) -> Int { Int(truncatingIfNeeded: stableHash) & (slots - 1) }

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
            hash = mix(
                hash, raw.loadUnaligned(fromByteOffset: offset, as: UInt64.self).littleEndian)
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
        Swift.withUnsafeBytes(of: stableHash.bigEndian, \.hexadecimal)
    }
}
