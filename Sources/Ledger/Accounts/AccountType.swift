/// What sort of thing an account holds or owes.
package enum AccountType: String, CaseIterable, Sendable {
    case cash, savings, card, loan, investment, property
}
