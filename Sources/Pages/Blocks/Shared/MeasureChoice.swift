import Ledger
import Markup
import Support

/// The `show` of a block that adds up one field of money.
struct MeasureChoice: Sendable {
    private var name: SourceText?

    init() {}

    init(_ keys: Keys) {
        name = keys.read("show") { node in
            guard node.items.count == 1 else {
                throw Diagnostic(
                    "this block shows one field", at: node.span, hint: "a table shows several")
            }
            return try node.items[0].word()
        }
    }

    /// Throws if it names no money field.
    func field(in ledger: Ledger) throws -> Field { try name.map(ledger.moneyField) ?? .amount }
}
