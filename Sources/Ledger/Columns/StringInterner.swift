/// Builds a `StringTable` in which equal strings share a code. Codes are given in order of first
/// appearance.
package struct StringInterner: Sendable {
    package private(set) var table = StringTable()
    /// An open-addressed hash table of codes, never more than half full. Its size is a power of
    /// two, and nil's code marks a free slot.
    private var slots = [Code](repeating: StringTable.nilCode, count: 64)

    package init() {}

    package mutating func code(for text: String?) -> Code {
        guard var text else { return StringTable.nilCode }
        return text.withUTF8 { code(for: $0) }
    }

    /// The code of these bytes, which are added to the table if they are new.
    package mutating func code(for bytes: UnsafeBufferPointer<UInt8>) -> Code {
        var slot = firstSlot(for: StableHash.of(bytes))
        while slots[slot] != StringTable.nilCode {
            let code = slots[slot]
            if table.string(code, equals: bytes) { return code }
            slot = nextSlot(after: slot)
        }
        let code = table.endIndex
        table.append(bytes)
        slots[slot] = code
        if table.count * 2 > slots.count { grow() }
        return code
    }

    private mutating func grow() {
        slots = [Code](repeating: StringTable.nilCode, count: slots.count * 4)
        for code in table.textCodes {
            var slot = firstSlot(for: table.withBytes(code, StableHash.of))
            while slots[slot] != StringTable.nilCode { slot = nextSlot(after: slot) }
            slots[slot] = code
        }
    }

    private func firstSlot(for hash: UInt64) -> Int {
        Int(truncatingIfNeeded: hash) & (slots.count - 1)
    }

    private func nextSlot(after slot: Int) -> Int { (slot + 1) & (slots.count - 1) }
}
