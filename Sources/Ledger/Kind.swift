package enum Kind: String, CaseIterable, Sendable {
    case expense, income, transfer
}
