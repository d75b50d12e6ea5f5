import Ledger

/// What an OFX file says of one account.
struct OFXStatement {
    private static let types: [String: AccountType] = [
        "CHECKING": .cash, "SAVINGS": .savings, "MONEYMRKT": .savings, "CD": .savings,
        "CREDITLINE": .loan,
    ]

    var isCard = false
    var transactions: [OFXTransaction] = []
    /// The first of each tag outside its transactions.
    private var values: [String: OFXTags.Tag] = [:]
    /// An available balance has the same tags, and may be a card's unused credit.
    private var isInLedgerBalance = false

    init(isCard: Bool = false) {
        self.isCard = isCard
    }

    mutating func take(_ tag: OFXTags.Tag) {
        let isOfBalance = ["BALAMT", "DTASOF"].contains(tag.name)
        if !isOfBalance, !["/BALAMT", "/DTASOF"].contains(tag.name) {
            isInLedgerBalance = tag.name == "LEDGERBAL"
        }
        guard tag.value != nil, isInLedgerBalance || !isOfBalance else { return }
        if values[tag.name] == nil || ["CURDEF", "ACCTID"].contains(tag.name) {
            values[tag.name] = tag
        }
    }

    var account: OFXTransaction.Account {
        OFXTransaction.Account(
            number: values["ACCTID"]?.value, currency: values["CURDEF"]?.value, isCard: isCard)
    }

    var declaration: StatementCells.Account {
        func day(_ name: String) -> Day? {
            values[name]?.value.flatMap { Day(yearFirst: OFXTransaction.withoutTime($0)) }
        }
        let type =
            isCard ? .card : values["ACCTTYPE"]?.value.flatMap { Self.types[$0.uppercased()] }
        return StatementCells.Account(
            identifier: account.number, type: type, firstDay: day("DTSTART"), lastDay: day("DTEND"))
    }

    /// Nil where a bank that knows no balance has filled in zeros or words.
    var closingBalance: StatedFigure? {
        guard let tag = values["BALAMT"],
            let amount = tag.value.map(OFXTransaction.withDecimalPoint), amount.isAmount
        else { return nil }
        let date = values["DTASOF"]?.value.map(OFXTransaction.withoutTime)
        guard date?.isDate == true || amount.hasNonzeroDigit else { return nil }
        return StatedFigure(
            kind: .closing, line: tag.line, amount: amount, date: date, account: account.number,
            currency: account.currency)
    }

    /// The transactions that another one replaces or withdraws.
    var correctedPositions: Set<Int> {
        guard transactions.contains(where: { $0.corrects != nil }) else { return [] }
        let positions = Dictionary(grouping: transactions.indices) { transactions[$0].reference }
        let corrected = transactions.indices.compactMap { position in
            transactions[position].corrects.flatMap { positions[$0]?.first { $0 != position } }
        }
        return Set(corrected)
    }
}
