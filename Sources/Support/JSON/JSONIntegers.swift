/// Writes a column of integers as a JSON array, without making a `String` for any of them.
enum JSONIntegers {
    /// A comma, a sign and the 19 digits of the largest `Int`.
    private static var mostBytesPerNumber: Int { 21 }
    /// Numbers go through a small buffer, since adding to an array byte by byte is slow.
    private static var batchSize: Int { 1024 }

    static func write<Number: FixedWidthInteger>(_ numbers: [Number], to output: inout [UInt8]) {
        output.append(UInt8(ascii: "["))
        let capacity = mostBytesPerNumber * batchSize
        withUnsafeTemporaryAllocation(of: UInt8.self, capacity: capacity) { memory in
            for first in stride(from: 0, to: numbers.count, by: batchSize) {
                var buffer = BackwardBuffer(memory)
                let batch = first..<min(first + batchSize, numbers.count)
                for index in batch.reversed() {
                    buffer.prepend(number: Int(numbers[index]))
                    if index > 0 { buffer.prepend(UInt8(ascii: ",")) }
                }
                output += buffer.filled
            }
        }
        output.append(UInt8(ascii: "]"))
    }
}

/// Memory that is filled from its end, since a number's digits come out last first.
private struct BackwardBuffer {
    private let memory: UnsafeMutableBufferPointer<UInt8>
    private var start: Int

    init(_ memory: UnsafeMutableBufferPointer<UInt8>) {
        self.memory = memory
        start = memory.count
    }

    var filled: UnsafeBufferPointer<UInt8> { UnsafeBufferPointer(rebasing: memory[start...]) }

    mutating func prepend(_ byte: UInt8) {
        start -= 1
        memory[start] = byte
    }

    @inline(__always)
    mutating func prepend(number: Int) {
        var rest = number.magnitude
        repeat {
            prepend(UInt8(ascii: "0") + UInt8(truncatingIfNeeded: rest % 10))
            rest /= 10
        } while rest > 0
        if number < 0 { prepend(UInt8(ascii: "-")) }
    }
}
