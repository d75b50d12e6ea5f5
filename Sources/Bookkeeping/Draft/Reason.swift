import Ledger
import Support

/// Why a row's field has its value, where that is not simply the source's.
enum Reason: Sendable {
    case hand
    case rule(SourceSpan)
    /// A line of `merchants.csv`.
    case answer(SourceSpan?)
    /// A merchant that is the name which the owner set.
    case ownName

    // Kinds
    case transfer(other: Row, because: TransferPair.Evidence)
    case categoryNetsToSpending
    case nameWasPaid
    case returnsPurchase(Row, isInFull: Bool)
    case calledRefund
    case noPurchase

    // Categories
    case purchase(Row)
    case splitPurchase(Row)
    case learned(from: Row, agreeing: Int, of: Int)
    case listed(String)
    case cardCode(String, in: Field)
    case stockCategory(String)
    /// The codes or stock categories of the merchant's other rows.
    case otherCard(Row)
    case word(String, in: Field)
    /// The owner's category for what a built-in list says.
    indirect case likeOwners(BuiltInCategory, example: Row?, Reason)
    /// A bank's category that means nothing, or nothing among the owner's.
    case droppedStock(String)

    var isRule: Bool { if case .rule = self { true } else { false } }

    /// Whether only `infer` gives it.
    var isInferred: Bool {
        switch self {
        case .hand, .rule, .answer, .ownName, .categoryNetsToSpending, .nameWasPaid, .noPurchase,
            .droppedStock, .splitPurchase:
            false
        case .returnsPurchase(_, let isInFull): !isInFull
        default: true
        }
    }
}
