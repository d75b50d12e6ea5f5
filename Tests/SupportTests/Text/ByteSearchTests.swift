import Support
import Testing

struct ByteSearchTests {
    @Test func itFindsWhatTheStandardLibraryDoes() {
        var random = SeededRandom(seed: 5)
        func bytes(_ lengths: ClosedRange<Int>) -> [UInt8] {
            (0..<random.number(in: lengths)).map { _ in random.pick([1, 2]) }
        }
        for _ in 0..<2000 {
            let (text, pattern) = (bytes(0...12).dropFirst(), bytes(1...5))
            #expect(text.firstRange(ofBytes: pattern) == text.firstRange(of: pattern))
        }
    }

    @Test func anEmptyPatternIsNowhere() {
        #expect([1, 2].firstRange(ofBytes: []) == nil)
    }
}
