import Ledger
import Readers

extension Draft {
    /// Makes the parts that `split` stored, each with its category.
    mutating func split(byHand splits: [Row: [SplitPart]]) {
        for (row, positions) in split(by: splits.mapValues { $0.map(\.amount) }) {
            for case (let part, let position?) in zip(splits[row] ?? [], positions) {
                let decision = self[editing: .category].decision(part.category, because: .hand)
                self[editing: .category].set(position, to: decision)
            }
        }
    }
}
