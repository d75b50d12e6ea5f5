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
    private var rowsByPayee: [[Row]] = [[]]

    /// The rows of each payee, in ledger order. Rows without a name are left out.
    static func groups(of rows: [Row], in names: CodedColumn) -> [[Row]] {
        var payees = Payees(names)
        payees.add(rows)
        payees.joinReferencesAfterStars()
        return payees.rowsByPayee.dropFirst().filter { !$0.isEmpty }
    }

    private init(_ column: CodedColumn) {
        nameCodes = column.codes
        names = column.strings(folded: [.letterCase, .accents])
    }

    private mutating func add(_ rows: [Row]) {
        var payeeByName = [Code?](repeating: nil, count: names.count)
        for row in rows {
            let name = nameCodes[row]
            let payee = payeeByName[name] ?? payee(for: names.withBytes(name) { PayeeKey($0) })
            payeeByName[name] = payee
            rowsByPayee[payee].append(row)
        }
    }

    /// After a star comes a merchant ("PAYPAL *SPOTIFY") or a reference ("AUDIBLE*KXQZT"), which
    /// never comes again. So a payee of one row joins the one that is named before its star.
    private mutating func joinReferencesAfterStars() {
        var grown: Set<Code> = []
        for loner in keys.table.textCodes where rowsByPayee[loner].count == 1 {
            let row = rowsByPayee[loner][0]
            guard let key = keyBeforeStar(inNameOf: row) else { continue }
            let payee = payee(for: key)
            guard payee != loner else { continue }
            rowsByPayee[loner] = []
            rowsByPayee[payee].append(row)
            grown.insert(payee)
        }
        for payee in grown { rowsByPayee[payee].sort() }
    }

    private func keyBeforeStar(inNameOf row: Row) -> PayeeKey? {
        names.withBytes(nameCodes[row]) { name in
            guard let star = name.firstIndex(of: UInt8(ascii: "*")) else { return nil }
            return PayeeKey(name[..<star])
        }
    }

    /// The payee that has a key, which is added if it is new.
    private mutating func payee(for key: PayeeKey) -> Code {
        guard !key.bytes.isEmpty else { return Self.nobody }
        let payee = key.bytes.withUnsafeBufferPointer { keys.code(for: $0) }
        if rowsByPayee.count < keys.table.count { rowsByPayee.append([]) }
        return payee
    }
}
