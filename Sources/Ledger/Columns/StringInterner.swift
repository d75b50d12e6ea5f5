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
        for code in table.textCodes {
            var slot = table.withBytes(code) { $0.stableHash(slots: slots.count) }
            while slots[slot] != 0 { slot = (slot + 1) & (slots.count - 1) }
            slots[slot] = code
        }
    }
}
