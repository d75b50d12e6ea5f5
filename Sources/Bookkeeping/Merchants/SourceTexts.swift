import Ledger
import Support

/// The text that names each row's merchant, taken apart once for each shape.
struct SourceTexts {
    /// The shape with code 1 comes first.
    private(set) var descriptors: [Descriptor]
    /// By row. Zero if there is no text.
    private(set) var shapes: [Code]
    /// By row.
    private(set) var isFromNotes: [Bool]

    init(of ledger: Ledger, knowledge: Knowledge) {
        let names = TextShape.column(of: ledger.coded(.name))
        descriptors = Self.descriptors(of: names, knowledge: knowledge)
        shapes = names.codes
        isFromNotes = Array(repeating: false, count: ledger.count)
        useNotes(ledger.coded(.notes), knowledge: knowledge)
    }

    private static func descriptors(of shapes: CodedColumn, knowledge: Knowledge) -> [Descriptor] {
        let descriptors = Array(shapes.strings.textCodes).parallelMap(inBatchesOf: 512) { code in
            Descriptor(
                WordedText(shapes.strings.withBytes(code) { Array($0) }), knowledge: knowledge)
        }
        return LearntOpenings.applied(to: descriptors, knowledge: knowledge)
    }

    /// A wallet's notes count only if they introduce a shop, since they may be any message.
    private mutating func useNotes(_ allNotes: CodedColumn, knowledge: Knowledge) {
        let namesNobody =
            [false] + descriptors.map { $0.name.isEmpty && ($0.isBanks || $0.wallet != nil) }
        let rows = (0..<Row(shapes.count)).filter {
            namesNobody[shapes[$0]] && allNotes.codes[$0] != 0
        }
        guard !rows.isEmpty else { return }
        let notes = TextShape.column(of: allNotes.keeping(rows))
        let offset = Code(descriptors.count)
        descriptors += Self.descriptors(of: notes, knowledge: knowledge)

        for (row, note) in zip(rows, notes.codes) {
            let descriptor = descriptors[offset + note - 1]
            let isWallet = descriptors[shapes[row] - 1].wallet != nil
            guard descriptor.words[descriptor.name].contains(where: knowledge.names.isDistinctive),
                isWallet ? descriptor.name.lowerBound > 0 : descriptor.isBanks
            else { continue }
            shapes[row] = offset + note
            isFromNotes[row] = true
        }
    }
}
