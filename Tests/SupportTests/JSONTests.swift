import Foundation
import Support
import Testing

struct JSONTests {
    @Test func keysKeepTheirOrder() {
        let json: JSON = [
            "z": .null, "a": .array([.bool(true), .integer(-3), [:]]), "m": .encoded([0x31]),
        ]
        #expect(json.text == #"{"z":null,"a":[true,-3,{}],"m":1}"#)
    }

    @Test(arguments: [
        ("a\"b\\c/d", #""a\"b\\c/d""#),
        ("\n\t\r\u{0}\u{7F}", #""\n\u0009\u000d\u0000\u007f""#),
        ("</script>", #""\u003c/script>""#),
        ("\u{85}\u{2028}\u{202E}\u{2069}", #""\u0085\u2028\u202e\u2069""#),
        ("\u{A0}é€…東😀", "\"\u{A0}é€…東😀\""),
    ])
    func escapesAreSpelledAsPromised(text: String, json: String) {
        #expect(JSON.string(text).text == json)
    }

    @Test func foundationReadsEveryStringBack() throws {
        var random = SeededRandom(seed: 1)
        let ranges = [0...0xFF, 0x2000...0x20FF, 0x1F600...0x1F610]
        for _ in 0..<200 {
            let scalars = (0..<10).compactMap { _ in
                let range = random.pick(ranges)
                return Unicode.Scalar(random.number(in: range))
            }
            let text = String(String.UnicodeScalarView(scalars))
            let read = try JSONDecoder().decode(String.self, from: Data(JSON.string(text).bytes))
            #expect(Array(read.unicodeScalars) == scalars)
        }
    }

    @Test(arguments: [0, 1, 1024, 1025, 3000])
    func longColumnsOfTheLongestNumbersAreWhole(count: Int) {
        let numbers = (0..<count).map { Int.min + $0 }
        let expected = "[" + numbers.map(String.init).joined(separator: ",") + "]"
        #expect(JSON.integers(numbers).text == expected)
    }

    @Test func codesAreNumbers() {
        #expect(JSON.codes([0, 10, -7, .max]).text == "[0,10,-7,2147483647]")
    }

    @Test func integersOfEveryLengthAreWrittenAsSwiftWritesThem() {
        var random = SeededRandom(seed: 3)
        let powers = sequence(first: 1) { $0 <= .max / 10 ? $0 * 10 : nil }
        let edges = powers.flatMap { [$0 - 1, $0, $0 + 1, -$0] } + [.min, .max]
        let numbers =
            edges
            + (0..<3000).map { _ in
                Int(truncatingIfNeeded: random.next()) >> random.number(in: 0...63)
            }
        for some in [numbers, Array(numbers.prefix(1024)), [0], [.min], []] {
            #expect(
                JSON.integers(some).text == "[" + some.map(String.init).joined(separator: ",") + "]"
            )
        }
    }
}
