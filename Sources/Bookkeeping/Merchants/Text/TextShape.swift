import Ledger
import Support

/// A text with a mark in place of each reference, date and time: `AMZN Mktp US*2K4AB19X0` is
/// `AMZN Mktp US*#`. Most of a bank's texts differ only in those, so there are far fewer shapes
/// than texts to work on.
///
/// Up to four plain digits stay, since they may be part of a name.
enum TextShape {
    static let reference = UInt8(ascii: "#")

    /// The shape of each row's text.
    static func column(of texts: CodedColumn) -> CodedColumn {
        var shapes = StringInterner()
        var shape: [UInt8] = []
        var shapeCodes = [StringTable.nilCode]
        for code in texts.strings.textCodes {
            shape.removeAll(keepingCapacity: true)
            texts.strings.withBytes(code) { write($0, to: &shape) }
            shapeCodes.append(shape.withUnsafeBufferPointer { shapes.code(for: $0) })
        }
        return CodedColumn(codes: texts.codes.map { shapeCodes[$0] }, strings: shapes.table)
    }

    private static func write(_ text: UnsafeBufferPointer<UInt8>, to shape: inout [UInt8]) {
        var position = 0
        while position < text.count {
            let run = Run(in: text, from: position)
            let end = max(run.end, position + 1)
            if run.isReference(after: shape.last) {
                shape += text[position..<position + run.stemLength]
                if shape.last != reference { shape.append(reference) }
            } else {
                shape += text[position..<end]
            }
            position = end
        }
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
        }

        private static func joinsNumbers(at index: Int, in text: UnsafeBufferPointer<UInt8>) -> Bool {
            index + 1 < text.count && text[index + 1].isDigit && "/.:-".utf8.contains(text[index])
        }

        /// The letters that stay, as the name in `NETFLIX88412` does.
        var stemLength: Int {
            let isNumberedWord = numbers == 1 && endsInDigit && leadingLetters >= WordedText.shortestStem
            return isNumberedWord || leadingLetters > 8 ? leadingLetters : 0
        }

        /// `previous` is nil at the start of a text, where `7-11` and `Cars4U` are names.
        func isReference(after previous: UInt8?) -> Bool {
            guard digits > 0 else { return false }
            if digits > 4 || digits > 2 && startsWithZero || previous == TextShape.reference {
                return true
            }
            guard previous != nil else { return numbers > 1 && end - start > 6 }
            if numbers > 1 { return end - start > 4 }
            let hasLettersAround = leadingLetters > 0 && !endsInDigit
            return end - start > 7 && (hasLettersAround || previous?.is("*") == true)
        }
    }
}
