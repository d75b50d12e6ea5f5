/// Builds a `StringTable` in which equal strings share a code. Codes are given in order of first
/// appearance.
package struct StringInterner: Sendable {
    /// The hash spares looking at other strings, which lie far apart in memory.
    private struct Slot {
        static var free: Slot { Slot(hash: 0, code: StringTable.nilCode) }

        let hash: UInt32
        let code: Code
    }

    package private(set) var table: StringTable
    /// An open-addressed hash table, never more than half full. Its size is a power of two. It is
    /// empty until the first string is looked up, since many tables are only read.
    private var slots: [Slot] = []

    /// The strings of `table` keep their codes.
    package init(_ table: StringTable = StringTable()) {
        self.table = table
    }

    package mutating func code(for text: String?) -> Code {
        guard var text else { return StringTable.nilCode }
        return text.withUTF8 { code(for: $0) }
    }

    /// The code of these bytes, which are added to the table if they are new.
    package mutating func code(for bytes: UnsafeBufferPointer<UInt8>) -> Code {
        if slots.isEmpty { index() }
        let hash = Self.hash(of: bytes)
        var position = Int(hash) & (slots.count - 1)
        while slots[position].code != StringTable.nilCode {
            let slot = slots[position]
            if slot.hash == hash, table.string(slot.code, equals: bytes) { return slot.code }
            position = (position + 1) & (slots.count - 1)
        }
        let code = table.endIndex
        table.append(bytes)
        slots[position] = Slot(hash: hash, code: code)
        if table.count * 2 > slots.count { makeSlots(from: slots) }
        return code
    }

    /// For bytes that are known to be new.
    package mutating func newCode(for bytes: UnsafeBufferPointer<UInt8>) -> Code {
        if !slots.isEmpty { slots = [] }
        table.append(bytes)
        return table.endIndex - 1
    }

    private mutating func index() {
        makeSlots(
            from: table.textCodes.map { Slot(hash: table.withBytes($0, Self.hash), code: $0) })
    }

    private mutating func makeSlots(from former: [Slot]) {
        var size = 64
        while size < table.count * 2 { size *= size < 100_000 ? 4 : 2 }
        var slots = [Slot](repeating: .free, count: size)
        for slot in former where slot.code != StringTable.nilCode {
            var position = Int(slot.hash) & (size - 1)
            while slots[position].code != StringTable.nilCode {
                position = (position + 1) & (size - 1)
            }
            slots[position] = slot
        }
        self.slots = slots
    }

    private static func hash(of bytes: UnsafeBufferPointer<UInt8>) -> UInt32 {
        UInt32(truncatingIfNeeded: StableHash.of(bytes))
    }
}
