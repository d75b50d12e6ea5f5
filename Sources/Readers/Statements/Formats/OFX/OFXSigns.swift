/// How far the signs in an OFX file can be trusted, judged against the types of its transactions.
enum OFXSigns {
    /// Money out is negative, as the standard asks.
    case standard
    /// A few banks write no signs, and leave the direction to the type.
    case missing
    /// Every sign contradicts its type, and either may be the bank's mistake.
    case contradictory

    init(of transactions: [OFXTransaction]) {
        let directed = transactions.filter { $0.isDebit || $0.isCredit }
        if !directed.contains(where: \.isDebit) {
            self = .standard
        } else if !transactions.contains(where: \.isNegative) {
            self = .missing
        } else if directed.allSatisfy({ $0.isDebit != $0.isNegative }) {
            self = .contradictory
        } else {
            self = .standard
        }
    }
}
