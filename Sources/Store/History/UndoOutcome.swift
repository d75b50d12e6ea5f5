/// What became of an import's rows when it was taken back.
package struct UndoOutcome: Equatable, Sendable {
    package let removedCount: Int
    /// The rows that stay, because another import holds them too.
    package let keptCount: Int
    /// The rows that have gone back to what those imports said of them.
    package let changedCount: Int
    /// The numbers of those imports.
    package let otherHolders: [Int]
}
