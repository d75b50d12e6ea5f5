import Ledger

/// Which way money goes, as the account sees it.
enum MoneyDirection: Sendable {
    case moneyOut, moneyIn

    var opposite: MoneyDirection { self == .moneyOut ? .moneyIn : .moneyOut }
}

/// What a word says about a row's money.
enum Movement: Sendable {
    case expense, income, refund, transfer
    /// A direction alone, which leaves open whether money in is income or a refund.
    case moneyOut, moneyIn

    /// Nil for a transfer, which may go either way.
    var direction: MoneyDirection? {
        switch self {
        case .expense, .moneyOut: .moneyOut
        case .income, .refund, .moneyIn: .moneyIn
        case .transfer: nil
        }
    }

    /// Nil for a direction alone.
    var kind: Kind? {
        switch self {
        case .expense, .refund: .expense
        case .income: .income
        case .transfer: .transfer
        case .moneyOut, .moneyIn: nil
        }
    }
}
