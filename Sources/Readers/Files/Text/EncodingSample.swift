import Support

/// The part of a statement that can tell encodings apart: its first cells that are not ASCII.
struct EncodingSample {
    private static let mostCells = 1000
    /// uchardet gives no answer, or a poor one, until it has seen about this many bytes.
    private static let convincingLength = 3000
    /// What ends a cell in CSV, or a value in XML or OFX.
    private static let separators = Set("\r\n\t,;|\"<>".utf8)
    /// Where the Windows code pages for alphabets keep their letters.
    private static let capitals: ClosedRange<UInt8> = 0xC0...0xDF
    private static let smallLetters: ClosedRange<UInt8> = 0xE0...0xFF

    private let cells: [ArraySlice<UInt8>]

    init(of bytes: [UInt8]) {
        let lines = bytes.split { $0 == .lineFeed || $0 == .carriageReturn }
        let everyCell = lines.lazy.filter(Self.isTelling).flatMap { line in
            line.split(whereSeparator: Self.separators.contains)
        }
        cells = Array(everyCell.filter(Self.isTelling).prefix(Self.mostCells))
    }

    /// What the detector is given. It has learnt from prose, and a statement is a few names, often
    /// in capitals. It takes Cyrillic capitals for the small letters of another encoding, so cells
    /// in capitals are left out, and the rest are repeated until there is enough.
    var forDetector: [UInt8] {
        let once = cells.filter { !Self.isInCapitals($0) }.flatMap { $0 + " ".utf8 }
        guard !once.isEmpty else { return [] }
        return Array(repeatElement(once, count: 1 + Self.convincingLength / once.count).joined())
    }

    /// The start of the sample for the user to judge. Nil if it is not valid in `encoding`.
    func example(in encoding: String) -> String? {
        let bytes = Array(cells.joined(separator: ", ".utf8))
        guard let text = Iconv.utf8(from: bytes, encoding: encoding) else { return nil }
        return String(decoding: text, as: UTF8.self).shortened(to: 40)
    }

    private static func isTelling(_ text: ArraySlice<UInt8>) -> Bool {
        text.contains { !Unicode.ASCII.isASCII($0) }
    }

    /// Three capitals in a row are a word in another alphabet, and not Latin with accents.
    private static func isInCapitals(_ cell: ArraySlice<UInt8>) -> Bool {
        guard !cell.contains(where: smallLetters.contains) else { return false }
        let runsOfCapitals = cell.split { !capitals.contains($0) }
        return runsOfCapitals.contains { $0.count >= 3 }
    }
}
