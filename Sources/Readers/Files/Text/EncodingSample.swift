import Support

/// The part of a statement that can tell encodings apart: its first cells that are not ASCII.
struct EncodingSample {
    private static let mostCells = 1000
    private static let mostHeadings = 40
    private static let western = "windows-1252"
    private static let italian = Set("àèéìòùÀÈÉÌÒÙ€")
    /// uchardet gives no answer, or a poor one, until it has seen about this many bytes.
    private static let convincingLength = 3000
    /// What ends a cell in CSV, or a value in XML or OFX. Not `|`, which in East Asian encodings
    /// may be the second byte of a character.
    private static let separators = Set("\r\n\t,;\"<>".utf8)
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

    /// uchardet's guess, but for the two cases in which it is known to misjudge a statement.
    var likeliestEncoding: String? {
        let westernText = text(in: Self.western)
        // It takes Italian for Lithuanian.
        let isItalian = westernText?.allSatisfy { $0.isASCII || Self.italian.contains($0) }
        if isItalian == true { return Self.western }
        // It does not know these as banks write names: in capitals, or in kana alone.
        if let known = ["koi8-r", "cp866", "shift-jis"].first(where: hasBankHeadings) {
            return known
        }

        guard let guess = Uchardet.codePage(of: forDetector) else { return nil }
        // Several code pages share letters such as é, and then the report names the commonest.
        return westernText != nil && text(in: guess) == westernText ? Self.western : guess
    }

    /// The start of the sample for the user to judge. Nil if it is not valid in `encoding`.
    func example(in encoding: String) -> String? { text(in: encoding)?.shortened(to: 40) }

    private func text(in encoding: String) -> String? {
        let bytes = Array(cells.joined(separator: ", ".utf8))
        return Iconv.utf8(from: bytes, encoding: encoding).map {
            String(decoding: $0, as: UTF8.self)
        }
    }

    /// Whether two of the first cells are known headings, which no misreading makes by chance.
    private func hasBankHeadings(in encoding: String) -> Bool {
        let firstCells = text(in: encoding)?.split(separator: ",").prefix(Self.mostHeadings) ?? []
        return firstCells.count { HeaderWords($0.filter { !$0.isASCII || $0 == " " }).isKnown } >= 2
    }

    /// What the detector is given. It has learnt from prose, and a statement is a few names, often
    /// in capitals. It takes Cyrillic capitals for the small letters of another encoding, so cells
    /// in capitals are left out, or made small if there are no others. The text is repeated until
    /// there is enough.
    private var forDetector: [UInt8] {
        let ordinary = cells.filter { !Self.isInCapitals($0) }
        var once = (ordinary.isEmpty ? cells : ordinary).flatMap { $0 + " ".utf8 }
        guard !once.isEmpty else { return [] }
        if ordinary.isEmpty { once = once.map(Self.lowercased) }
        return Array(repeatElement(once, count: 1 + Self.convincingLength / once.count).joined())
    }

    private static func lowercased(_ byte: UInt8) -> UInt8 {
        capitals.contains(byte) ? byte - capitals.lowerBound + smallLetters.lowerBound : byte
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
