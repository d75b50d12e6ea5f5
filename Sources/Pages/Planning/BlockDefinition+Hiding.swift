import Ledger
import Support

extension BlockDefinition {
    /// This block without what rests on a hidden field. Nil if its groups do.
    func adapted(to ledger: Ledger) -> BlockDefinition? {
        func isHidden(_ name: SourceText?) -> Bool {
            name.flatMap { Field(standard: $0.text) }.map(ledger.hiddenFields.contains) == true
        }
        guard !isHidden(by), name != .recurring || !ledger.hiddenFields.contains(.name) else {
            return nil
        }
        var block = self
        if isHidden(across) { (block.across, block.depth, block.top) = (nil, nil, nil) }
        return block
    }
}
