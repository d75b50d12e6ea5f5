import Ledger
import Support

/// A text with a mark in place of each reference, date and time: `AMZN Mktp US*2K4AB19X0` is
/// `AMZN Mktp US*#`. Most of a bank's texts differ only in those, so there are far fewer shapes
/// than texts to work on.
///
/// Up to four plain digits stay, since they may be part of a name.
enum TextShape {
    /// Written `#` in comments.
    static let reference: UInt8 = 1

    private static let months: Set<String> = [
        "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec",
    ]

    /// The shape of each row's text.
    static func column(of texts: CodedColumn) -> CodedColumn {
        var shapes = StringInterner()
        var shape: [UInt8] = []
        var shapeCodes = [StringTable.nilCode]
        for code in texts.strings.textCodes {
            shape.removeAll(keepingCapacity: true)
            texts.strings.withBytes(code) { write($0, to: &shape) }
            joinWrappedName(in: &shape)
            shapeCodes.append(shape.withUnsafeBufferPointer { shapes.code(for: $0) })
        }
        return CodedColumn(codes: texts.codes.map { shapeCodes[$0] }, strings: shapes.table)
    }

    /// The text, if it is its own shape.
    static func ifUnchanged(_ text: UnsafeBufferPointer<UInt8>) -> [UInt8]? {
        // Every change starts from a digit, or from the mark itself.
        guard text.contains(where: { $0.isDigit || $0 == reference }) else { return Array(text) }
        var shape: [UInt8] = []
        write(text, to: &shape)
        joinWrappedName(in: &shape)
        return shape.elementsEqual(text) ? shape : nil
    }

    private static func write(_ text: UnsafeBufferPointer<UInt8>, to shape: inout [UInt8]) {
        var position = 0
        while position < text.count {
            let run = Run(in: text, from: position)
            let end = max(run.end, position + 1)
            if run.isReference(after: shape.last) || isDayAndMonth(text[position..<end]) {
                shape += text[position..<position + run.stemLength]
                if shape.last != reference { shape.append(reference) }
            } else {
                shape += text[position..<end]
            }
            position = end
        }
    }

    /// As in `03JUN`.
    private static func isDayAndMonth(_ run: Slice<UnsafeBufferPointer<UInt8>>) -> Bool {
        guard run.count == 5, run.prefix(2).allSatisfy(\.isDigit) else { return false }
        return months.contains(String(decoding: run.suffix(3), as: UTF8.self).lowercased())
    }

    /// Some banks print a card's row as lines of 18 characters, and part those with " , " even within
    /// a word: the card and date, the name on one line or two, and the town.
    private static func joinWrappedName(in shape: inout [UInt8]) {
        guard shape.first?.isDigit == true || shape.first == reference,
            shape.contains(UInt8(ascii: ","))
        else { return }
        let breaks = shape.ranges(of: Array(" , ".utf8))
        guard breaks.count > 2 else { return }
        let length = breaks[1].lowerBound - breaks[0].upperBound
        guard (17...18).contains(length) else { return }
        shape.replaceSubrange(breaks[1], with: length == 18 ? [] : [UInt8(ascii: " ")])
    }

    /// Letters and digits, with the marks that join the numbers of a date or a time.
    private struct Run {
        private(set) var end: Int
        private let start: Int
        private var leadingLetters = 0
        private var digits = 0
        private var numbers = 0
        private var startsWithZero = false
        private var endsInDigit = false
        /// As in "Tax 2023-24".
        private var isSpanOfYears = false

        init(in text: UnsafeBufferPointer<UInt8>, from start: Int) {
            self.start = start
            end = start
            while end < text.count {
                let byte = text[end]
                if byte.isDigit {
                    if digits == 0 { startsWithZero = byte.is("0") }
                    if !endsInDigit { numbers += 1 }
                    digits += 1
                } else if byte.isLetter || byte >= 0x80 && digits == 0 {
                    if digits == 0 { leadingLetters += 1 }
                } else if !(endsInDigit && Self.joinsNumbers(at: end, in: text)) {
                    break
                }
                endsInDigit = byte.isDigit
                end += 1
            }
            isSpanOfYears =
                numbers == 2 && end - start == 7 && text[start...].starts(with: "20".utf8)
                && !text[start + 4].isDigit
        }

        private static func joinsNumbers(at index: Int, in text: UnsafeBufferPointer<UInt8>) -> Bool
        {
            index + 1 < text.count && text[index + 1].isDigit && "/.:-".utf8.contains(text[index])
        }

        /// The letters that stay, as the name in `NETFLIX88412` does.
        var stemLength: Int {
            let shortest = WordedText.shortestStem - (digits > 5 ? 1 : 0)
            let isNumberedWord = numbers == 1 && endsInDigit && leadingLetters >= shortest
            return isNumberedWord || leadingLetters > 8 ? leadingLetters : 0
        }

        /// `previous` is nil at the start of a text, where `7-11` and `Cars4U` are names.
        func isReference(after previous: UInt8?) -> Bool {
            guard digits > 0 else { return false }
            guard !isSpanOfYears else { return false }
            if digits > 4 || digits > 2 && (startsWithZero || previous?.is("#") == true) {
                return true
            }
            guard previous != nil else { return numbers > 1 && end - start > 6 }
            if numbers > 1 { return end - start > 4 }
            let hasLettersAround = leadingLetters > 0 && !endsInDigit
            let followsStar = previous?.is("*") == true
            return end - start > (digits > 1 ? 5 : 7) && (hasLettersAround || followsStar)
        }
    }
}
