import Ledger
import Readers
import Support

/// One invented payment, before it has a day and a currency.
struct Payment {
    private static let centsPerEuro = 108

    let name: String
    let category: String?
    /// Money in is negative.
    var cents: Int
    var account = "Card"
    var kind = Kind.expense
    var notes: String?
    var tags: [String] = []
    var isAbroad = false

    /// Yen and the like have no cents, and there the same digits make a believable price.
    static func minorUnits(_ cents: Int, in currency: Currency) -> Int {
        currency.decimals == 3 ? cents * 10 : cents
    }

    /// The other side of a transfer.
    func arriving(in account: String) -> Payment {
        Payment(name: name, category: nil, cents: -cents, account: account, kind: .transfer)
    }

    func row(on day: Day, in currency: Currency) -> StoredRow {
        let amount = Self.minorUnits(cents, in: currency)
        var row = StoredRow(day: day, amount: amount, currency: currency, name: name)
        row.category = category
        row.account = account
        row.kind = kind
        row.notes = notes
        row.tags = tags
        row.isBusiness = isBusiness
        if isAbroad, currency == .usd, let euro = Currency("EUR") {
            row.original = ForeignAmount(cents * 100 / Self.centsPerEuro, in: euro)
        }
        row.extras = extras(on: day).map(StoredRow.Extra.init)
        if isBusiness { row.pinned.insert(.receipt) }
        return row
    }

    /// Columns of the household's own, for the cookbook's reports.
    private func extras(on day: Day) -> [(field: String, value: String)] {
        guard kind == .expense else { return [] }
        var random = SeededRandom(seed: Int(day.number) + cents)
        let paysByCard = account == "Card" && !isBusiness && random.happens(perThousand: 550)
        var extras = [("paidBy", paysByCard ? "Partner" : "Me")]
        if isBusiness { extras.append((Field.receipt.name, "\(day.iso)-\(cents).pdf")) }
        if isBusiness, notes != nil {
            extras.append(("client", random.pick(["Fernway Press", "Tidewater Maps"])))
        }
        return extras
    }

    private var isBusiness: Bool {
        category?.hasPrefix("Office") == true || notes?.hasPrefix("Client") == true
    }
}
