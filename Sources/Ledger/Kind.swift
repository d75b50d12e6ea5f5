/// What a row does to the household's money. Every row has exactly one kind.
package enum Kind: String, CaseIterable, Sendable {
    /// Money spent. A refund is an expense with a negative amount.
    case expense
    case income
    /// Money moved between the household's own accounts, which is neither spent nor earned.
    case transfer
}
