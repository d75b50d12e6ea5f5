import Support
import Testing

struct ByteWriterTests {
    /// Pieces of these sizes end before, at and past the end of the buffer.
    @Test(arguments: [1, 40, 1000, 2500])
    func itHoldsWhatAnArrayWould(longestPiece: Int) {
        var random = SeededRandom(seed: longestPiece)
        var writer = ByteWriter()
        var expected: [UInt8] = []
        for turn in 0..<3000 / longestPiece + 50 {
            let byte = UInt8(97 + turn % 26)
            let piece = [UInt8](repeating: byte, count: random.number(in: 0...longestPiece))
            writer.append(piece)
            writer.append(byte)
            expected += piece + [byte]
            guard random.happens(perThousand: 50) else { continue }
            let start = random.number(in: 0...expected.count)
            let tail = writer.bytes(from: start)
            #expect(tail == Array(expected[start...]))
        }
        let (count, text) = (writer.count, writer.text())
        #expect(count == expected.count)
        #expect(Array(text.utf8) == expected)
    }
}
