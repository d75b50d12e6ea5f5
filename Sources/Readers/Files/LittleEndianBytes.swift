/// Reads numbers, low byte first, from the front of some bytes.
struct LittleEndianBytes {
    /// Thrown where the bytes end too soon.
    struct CutOff: Error {}

    private(set) var rest: ArraySlice<UInt8>

    init(_ bytes: ArraySlice<UInt8>) {
        rest = bytes
    }

    @discardableResult
    mutating func take(_ count: Int) throws -> ArraySlice<UInt8> {
        guard count <= rest.count else { throw CutOff() }
        defer { rest = rest.dropFirst(count) }
        return rest.prefix(count)
    }

    /// A number without a sign, of at most four bytes.
    mutating func integer(ofSize size: Int) throws -> Int { Int(try bits(ofSize: size)) }

    mutating func bits(ofSize size: Int) throws -> UInt64 {
        try take(size).reversed().reduce(0) { $0 << 8 | UInt64($1) }
    }
}

extension ArraySlice<UInt8> {
    func integer(at offset: Int, ofSize size: Int) throws -> Int {
        var reader = LittleEndianBytes(dropFirst(offset))
        return try reader.integer(ofSize: size)
    }

    /// These bytes as numbers of one size, low byte first.
    func integers(ofSize size: Int) throws -> [Int] {
        try (0..<count / size).map { try integer(at: $0 * size, ofSize: size) }
    }
}
