import Ledger
import Support

/// Tells who was paid, from names that banks fill with reference numbers. Two rows have the same
/// payee if their names have the same `PayeeKey`.
struct Payees {
    /// The payee of the rows that have no name.
    private static var nobody: Code { 0 }

    private let nameCodes: [Code]
    /// Without case and accents.
    private let names: StringTable
    /// A payee is known by the code of its key.
    private var keys = StringInterner()
    /// By the code of a name. Nil for one that no row has.
    private var payeeOfName: [Code?]
    /// By payee.
    private var rowCounts = [0]

    /// The rows of each payee who has at least `fewest`, in ledger order. Rows without a name are left
    /// out.
    static func groups(of rows: [Row], in names: CodedColumn, fewest: Int = 1) -> [[Row]] {
        var payees = Payees(names)
        payees.add(rows)
        payees.joinReferencesAfterStars(in: rows)
        return rows.grouped(
            by: rows.map(payees.payee(of:)), codeCount: payees.rowCounts.count, fewest: fewest)
    }

    private init(_ column: CodedColumn) {
        nameCodes = column.codes
        names = column.strings(folded: [.letterCase, .accents])
        payeeOfName = Array(repeating: nil, count: names.count)
    }

    private mutating func add(_ rows: [Row]) {
        for row in rows {
            let name = nameCodes[row]
            if payeeOfName[name] == nil {
                payeeOfName[name] = payee(for: names.withBytes(name) { PayeeKey($0) })
            }
            rowCounts[payee(of: row)] += 1
        }
    }

    private func payee(of row: Row) -> Code { payeeOfName[nameCodes[row]] ?? Self.nobody }

    /// After a star comes a merchant ("PAYPAL *SPOTIFY") or a reference ("AUDIBLE*KXQZT"), which
    /// never comes again. So a payee of one row joins the one that is named before its star.
    private mutating func joinReferencesAfterStars(in rows: [Row]) {
        for row in rows {
            let loner = payee(of: row)
            guard loner != Self.nobody, rowCounts[loner] == 1,
                let key = keyBeforeStar(inNameOf: row)
            else { continue }
            let payee = payee(for: key)
            payeeOfName[nameCodes[row]] = payee
            rowCounts[loner] -= 1
            rowCounts[payee] += 1
        }
    }

    private func keyBeforeStar(inNameOf row: Row) -> PayeeKey? {
        names.withBytes(nameCodes[row]) { name in
            guard let star = name.firstIndex(of: UInt8(ascii: "*")) else { return nil }
            return PayeeKey(UnsafeBufferPointer(rebasing: name[..<star]))
        }
    }

    /// The payee that has a key, which is added if it is new.
    private mutating func payee(for key: PayeeKey) -> Code {
        guard !key.bytes.isEmpty else { return Self.nobody }
        let payee = key.bytes.withUnsafeBufferPointer { keys.code(for: $0) }
        if rowCounts.count <= payee { rowCounts.append(0) }
        return payee
    }
}
