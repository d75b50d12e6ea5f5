/// Builds long text from many short pieces. They gather in a small buffer, since adding each to an
/// array would take several times as long.
@usableFromInline
package struct ByteWriter: ~Copyable {
    /// Small enough for the allocator's quickest way.
    @inlinable static var bufferSize: Int { 1000 }

    @usableFromInline let buffer = UnsafeMutablePointer<UInt8>.allocate(capacity: bufferSize)
    @usableFromInline var bufferedCount = 0
    /// All that came before the buffer's bytes.
    @usableFromInline var earlier: [UInt8] = []

    /// Room for `expectedCount` bytes spares a long text being copied as it grows.
    package init(expecting expectedCount: Int = 0) {
        if expectedCount > 0 { earlier.reserveCapacity(expectedCount) }
    }

    deinit {
        buffer.deallocate()
    }

    @inlinable package var count: Int { earlier.count + bufferedCount }

    // MARK: Writing

    @inlinable
    package mutating func append(_ byte: UInt8) {
        if bufferedCount == Self.bufferSize { flush() }
        buffer[bufferedCount] = byte
        bufferedCount += 1
    }

    @inlinable
    package mutating func append(_ bytes: UnsafeBufferPointer<UInt8>) {
        guard let start = bytes.baseAddress else { return }
        guard bufferedCount + bytes.count <= Self.bufferSize else { return flush(adding: bytes) }
        (buffer + bufferedCount).initialize(from: start, count: bytes.count)
        bufferedCount += bytes.count
    }

    @inlinable
    package mutating func append(_ bytes: [UInt8]) {
        bytes.withUnsafeBufferPointer { append($0) }
    }

    @inlinable
    package mutating func append(_ text: String) {
        var text = text
        text.withUTF8 { append($0) }
    }

    @usableFromInline
    mutating func flush(adding bytes: UnsafeBufferPointer<UInt8>? = nil) {
        earlier += buffered
        bufferedCount = 0
        if let bytes { earlier += bytes }
    }

    // MARK: Reading

    package mutating func bytes(from start: Int = 0) -> [UInt8] {
        if start >= earlier.count { return Array(buffered[(start - earlier.count)...]) }
        flush()
        return start == 0 ? earlier : Array(earlier[start...])
    }

    package mutating func text() -> String {
        earlier.isEmpty
            ? String(decoding: buffered, as: UTF8.self) : String(decoding: bytes(), as: UTF8.self)
    }

    private var buffered: UnsafeBufferPointer<UInt8> {
        UnsafeBufferPointer(start: buffer, count: bufferedCount)
    }
}
