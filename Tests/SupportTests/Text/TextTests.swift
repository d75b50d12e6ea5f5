import Support
import Testing

struct TextTests {
    @Test func anIdentifierIsOneWordThatNoDigitStarts() {
        for word in ["net", "_", "vat_19", "größe", "食費"] { #expect(word.isIdentifier) }
        for word in ["", "19vat", "a b", "a.b", "a-b", "$a"] { #expect(!word.isIdentifier) }
    }

    @Test(arguments: ["東", "あ", "한", "Ａ", "。", "𠀋", "😀", "☕", "🇯🇵", "👩‍👩‍👧"] as [Character])
    func eastAsianCharactersAndEmojiAreWide(character: Character) {
        #expect(character.isWide)
    }

    @Test(arguments: ["W", "1", "é", "e\u{301}", "ж", "א", "€", "…", "ｱ", "©"] as [Character])
    func otherCharactersAreNarrow(character: Character) {
        #expect(!character.isWide)
    }

    @Test(arguments: [
        ("Tokyo", "Tokyo"), ("Tokyo!", "Toky…"), ("東京a", "東京a"), ("東京都", "東京…"),
        ("a東京都", "a東…"), ("ééééé", "ééééé"),
    ])
    func textIsCutToFiveCells(text: String, shortened: String) {
        #expect(text.shortened(toWidth: 5) == shortened)
    }

    @Test func whatATerminalObeysIsSpelledOut() {
        let text = "a\tb\n\u{1B}[2J\u{9B}\u{202E}é"
        #expect(text.printable == #"a\tb\n\u{1b}[2J\u{9b}\u{202e}é"#)
    }

    @Test(arguments: [
        ("bank/2025-03.csv", "bank/2025-03.csv"), ("", "''"), ("a b", "'a b'"), ("$x", "'$x'"),
        ("it's", #"'it'\''s'"#),
    ])
    func aShellWordIsQuotedIfItNeedsIt(text: String, quoted: String) {
        #expect(text.shellQuoted == quoted)
    }

    @Test func countsHaveSeparatorsAndPlurals() {
        #expect(1.counted("row") == "1 row")
        #expect(0.counted("row") == "0 rows")
        #expect(1_002_030.counted("entry", plural: "entries") == "1,002,030 entries")
    }

    @Test func byteClassesAreThoseOfASCII() {
        func members(_ test: (UInt8) -> Bool) -> String {
            String(decoding: (UInt8.min...UInt8.max).filter(test), as: UTF8.self)
        }
        #expect(members(\.isDigit) == "0123456789")
        #expect(members(\.isSpace) == "\t\n\u{B}\u{C}\r ")
        #expect(members(\.isLetter) == "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz")
        #expect(([0, 15, 171] as [UInt8]).hexadecimal == "000fab")
    }
}
