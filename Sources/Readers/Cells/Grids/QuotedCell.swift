import Support

/// Finds the end of a CSV cell that starts with a quote.
///
/// The standard doubles each quote inside a cell, and many exporters do not. So the standard is
/// tried first, and then what a careless exporter would have meant. No reading may run on into a
/// line that is a transaction of its own, since that row would be lost.
struct QuotedCell {
    enum Ending {
        /// With the position of the closing quote.
        case closed(Int)
        /// The quotes are part of a longer text, as in `"Joe's" Diner`.
        case partlyQuoted(Int)
        case never
    }

    private static let quote = UInt8(ascii: "\"")

    let bytes: [UInt8]
    let end: Int
    let separator: UInt8
    let opening: Int

    var ending: Ending {
        if isStray { return .partlyQuoted(opening) }
        if let closing = standardClosing { return .closed(closing) }
        if let closing = endOfQuotedWords { return .partlyQuoted(closing) }
        return carelessClosing.map(Ending.closed) ?? .never
    }

    /// Two quotes stand for one, and a lone one is text.
    func appendText(upTo closing: Int, to cell: inout [UInt8]) {
        var index = opening + 1
        while index < closing {
            cell.append(bytes[index])
            index += isQuote(at: index) && isQuote(at: index + 1) ? 2 : 1
        }
    }

    /// Whether the line is whole without a closing quote: an amount follows on it, and a date starts
    /// the next.
    private var isStray: Bool {
        guard nextQuoteOnLine(from: opening + 1) == nil else { return false }
        let rest = restOfLine(from: opening + 1)
        let cells = rest.split(separator: separator).dropFirst().map {
            String(decoding: $0, as: UTF8.self)
        }
        let next = restOfLine(from: rest.endIndex + 1).prefix { $0 != separator }
        return cells.contains { $0.isAmount && PrintedAmount.hasDecimals($0) }
            && String(decoding: next, as: UTF8.self).isDate
    }

    private var standardClosing: Int? {
        var index = opening + 1
        while let quote = nextQuote(from: index) {
            guard isQuote(at: quote + 1) else { return endsCell(quote) ? quote : nil }
            index = quote + 2
        }
        return nil
    }

    /// The quote that closes the first words, if any further quote on the line opens another cell.
    private var endOfQuotedWords: Int? {
        guard let closing = nextQuoteOnLine(from: opening + 1), !bytes[closing - 1].isSpace,
            !isQuote(at: closing + 1)
        else { return nil }
        guard let next = nextQuoteOnLine(from: closing + 1) else {
            return holdsSeparator(afterQuote: closing) || isAboveTransaction(closing)
                ? closing : nil
        }
        let followsSeparator = bytes[..<next].last { !$0.is(" ") } == separator
        return followsSeparator && !endsCell(next) ? closing : nil
    }

    private var carelessClosing: Int? {
        var index = opening + 1
        while let quote = nextQuote(from: index) {
            if endsCell(quote) { return quote }
            index = quote + 1
        }
        return nil
    }

    // MARK: Looking ahead

    /// Nil if a transaction's line comes first.
    private func nextQuote(from start: Int) -> Int? {
        var index = start
        while index < end {
            if bytes[index] == Self.quote { return index }
            if bytes[index] == .lineFeed, isTransaction(lineAt: index + 1) { return nil }
            index += 1
        }
        return nil
    }

    private func nextQuoteOnLine(from start: Int) -> Int? {
        let stop = bytes[start..<end].firstIndex { $0 == Self.quote || $0 == .lineFeed }
        return stop.flatMap { isQuote(at: $0) ? $0 : nil }
    }

    private func restOfLine(from start: Int) -> ArraySlice<UInt8> {
        bytes[min(start, end)..<end].prefix { $0 != .lineFeed }
    }

    private func holdsSeparator(afterQuote quote: Int) -> Bool {
        restOfLine(from: quote + 1).contains(separator)
    }

    private func isAboveTransaction(_ index: Int) -> Bool {
        let nextLine = restOfLine(from: index).endIndex + 1
        return nextLine >= end || isTransaction(lineAt: nextLine)
    }

    /// Whether a line has a date and an amount in cells of their own. The last line of a note may
    /// have those after its closing quote, and that does not count.
    private func isTransaction(lineAt start: Int) -> Bool {
        let pieces = restOfLine(from: start).split(separator: separator)
        let closesNote = pieces.first { $0.contains(Self.quote) }.map { piece in
            piece.first != Self.quote || piece.count == 1
        }
        let own = closesNote == true ? pieces.prefix { !$0.contains(Self.quote) } : pieces[...]
        let cells = own.map { String(decoding: $0.filter { $0 != Self.quote }, as: UTF8.self) }
        guard cells.count > 1, let date = cells.firstIndex(where: \.isDate) else { return false }
        return closesNote == true || cells.indices.contains { $0 != date && cells[$0].isAmount }
    }

    private func isQuote(at index: Int) -> Bool { index < end && bytes[index] == Self.quote }

    private func endsCell(_ quote: Int) -> Bool {
        let next = bytes[(quote + 1)..<end].first {
            $0 == separator || !($0.is(" ") || $0.is("\t"))
        }
        return next == nil || next == separator || next == .lineFeed
    }
}
