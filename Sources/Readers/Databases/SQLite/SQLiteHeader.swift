/// What the first bytes of a database say about it, without opening it.
struct SQLiteHeader {
    static let length = 100
    private static let pageSizeOffset = 16
    private static let readVersionOffset = 19
    private static let readVersionInWALMode: UInt8 = 2

    let bytes: [UInt8]

    /// Nil if the header is cut off before it, or it is 0.
    var pageSize: Int? {
        guard bytes.count >= Self.pageSizeOffset + 2 else { return nil }
        // Two bytes, the high one first. The low one is 0, except that 1 stands for 65,536.
        let high = Int(bytes[Self.pageSizeOffset])
        let low = Int(bytes[Self.pageSizeOffset + 1])
        let size = high * 256 + low * 65_536
        return size > 0 ? size : nil
    }

    var isInWALMode: Bool {
        bytes.dropFirst(Self.readVersionOffset).first == Self.readVersionInWALMode
    }
}
