/// Writes a column of integers as a JSON array. A site of a million rows has some thirty million
/// of them, so their digits are looked up and written four at a time.
enum JSONIntegers {
    /// A comma, a sign and the 19 digits of the largest `Int`.
    private static var mostBytesPerNumber: Int { 21 }
    private static var batchSize: Int { 1024 }

    /// The digits of 0000 to 9999, each in a byte, the first in the lowest.
    private static let fourDigits: [UInt32] = (0..<UInt32(10_000)).map { (number: UInt32) in
        let firstTwo: UInt32 = number / 1000 | (number / 100 % 10) << 8
        let lastTwo: UInt32 = number / 10 % 10 | (number % 10) << 8
        return firstTwo | lastTwo << 16
    }

    static func write<Number: FixedWidthInteger>(_ numbers: [Number], to output: inout ByteWriter) {
        output.append(UInt8(ascii: "["))
        let capacity = mostBytesPerNumber * min(batchSize, numbers.count)
        withUnsafeTemporaryAllocation(of: UInt8.self, capacity: capacity) { memory in
            for first in stride(from: 0, to: numbers.count, by: batchSize) {
                let end = min(first + batchSize, numbers.count)
                let length = write(numbers[first..<end], withCommasTo: memory)
                let isLast = end == numbers.count
                output.append(UnsafeBufferPointer(rebasing: memory[..<(length - (isLast ? 1 : 0))]))
            }
        }
        output.append(UInt8(ascii: "]"))
    }

    /// Puts a comma after each, and returns how many bytes that makes.
    private static func write(
        _ numbers: ArraySlice<some FixedWidthInteger>,
        withCommasTo memory: UnsafeMutableBufferPointer<UInt8>
    ) -> Int {
        let fourDigits = fourDigits
        var length = 0
        func put(_ group: Int, isPadded: Bool) {
            let digits = fourDigits[group]
            // The last digit stays, even if it is a zero.
            let skipped = isPadded ? 0 : (digits | 1 << 24).trailingZeroBitCount / 8
            let text = (digits | 0x3030_3030) &>> UInt32(8 * skipped)
            UnsafeMutableRawBufferPointer(memory)
                .storeBytes(of: text.littleEndian, toByteOffset: length, as: UInt32.self)
            length += 4 - skipped
        }
        for number in numbers {
            if number < 0 {
                memory[length] = UInt8(ascii: "-")
                length += 1
            }
            let size = number.magnitude
            if size < 10_000 {
                put(Int(size), isPadded: false)
            } else if size < 100_000_000 {
                put(Int(size) / 10_000, isPadded: false)
                put(Int(size) % 10_000, isPadded: true)
            } else {
                length = memory[length...].initialize(fromContentsOf: String(size).utf8)
            }
            memory[length] = UInt8(ascii: ",")
            length += 1
        }
        return length
    }
}
