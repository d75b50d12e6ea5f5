import Support

/// An amount in a PDF that stands outside its rows, with what its label says of it.
struct PrintedFigure {
    let kind: StatedFigure.Kind
    let amount: PrintedAmount
    let line: Int

    /// The label is the words before the amount. In a box of figures side by side, it is above.
    static func all(in printed: PrintedLines) -> [PrintedFigure] {
        printed.lines.indices.flatMap { index -> [PrintedFigure] in
            let shaped = printed.lines[index]
            var start = 0
            var previous = StatedFigure.Kind.unlabelled
            return shaped.amounts.compactMap { amount in
                let before = shaped.line.phrases.map {
                    $0.clamped(to: start..<max(start, amount.words.lowerBound))
                }.map(shaped.line.text)
                start = amount.words.upperBound
                let own = before.last { $0.contains(where: \.isLetter) && !$0.isDate }
                var kind = own.map(kind) ?? previous
                if kind == .unlabelled, own != nil {
                    kind = Self.kind(of: before.suffix(3).joined(separator: " "))
                }
                previous = kind
                if own == nil, kind == .unlabelled, shaped.dateWords == nil {
                    kind = Self.kind(of: labelAbove(amount, lineAt: index, in: printed))
                }
                // A dated line is a row, unless it is named as a balance.
                guard shaped.dateWords == nil || kind.isBalance else { return nil }
                let mayBeShop =
                    shaped.leadsWithDate && kind == .closing
                    && !before.contains(where: RowWords.isBalance)
                guard !mayBeShop else { return nil }
                return PrintedFigure(kind: kind, amount: amount, line: shaped.line.number)
            }
        }
    }

    private static func kind(of label: String) -> StatedFigure.Kind {
        if HeaderWords(label).isAvailable { return .unlabelled }
        let kind = StatedFigure.Kind(ofLabel: label)
        return kind == .unlabelled && PrintedWords.way(ofTitle: label) != nil ? .total : kind
    }

    private static func labelAbove(
        _ amount: PrintedAmount, lineAt index: Int, in printed: PrintedLines
    ) -> String {
        let above = printed.lines[..<index].suffix(2).filter(\.amounts.isEmpty).map(\.line)
        let phrases = above.flatMap { line in
            line.phrases.filter { line.span($0).overlap(with: amount.span) > 0 }.map(line.text)
        }
        return phrases.joined(separator: " ")
    }
}
