/// Finds the columns that name the other party and describe the row.
///
/// Headings decide where they can, so that each export of one bank is read alike. But the cells
/// overrule a heading whose column holds the account's holder, account numbers or ways to pay.
struct TextColumns {
    /// So many rows with one name suggest the holder, and not a favourite shop.
    private static let fewestRowsToShowHolder = 3

    /// Where payer and payee have a column each, the payer's.
    private(set) var payer: ColumnSample?
    private(set) var name: ColumnSample?
    private(set) var notes: ColumnSample?
    private var free: [ColumnSample]

    /// A `name` or `notes` that is given stands.
    init(among free: [ColumnSample], name: ColumnSample?, notes: ColumnSample?) {
        self.free = free
        payer = take(payerColumn(besideName: name))
        self.name = name ?? take(nameColumn)
        // An account that remembers its name's column has been read before. What was a field of its
        // own then must not turn into notes, which a site publishes.
        self.notes =
            notes ?? headedNotes ?? (name == nil ? detailsForBlankNames ?? unheadedNotes : nil)
    }

    private mutating func take(_ column: ColumnSample?) -> ColumnSample? {
        free.removeAll { $0.index == column?.index }
        return column
    }

    private func payerColumn(besideName name: ColumnSample?) -> ColumnSample? {
        let payees = name.map { [$0] } ?? free
        let hasPayee = payees.contains { $0.words.nameRank == .party && !$0.words.isPayer }
        return hasPayee ? free.first(where: \.words.isPayer) : nil
    }

    // MARK: The name

    private var nameColumn: ColumnSample? {
        let hasNotes = free.contains { $0.words.isNotes && $0.holdsWords }
        let headed = free.filter { column in
            guard column.words.nameRank != nil, !namesHolder(column) else { return false }
            if column.filled.isEmpty { return hasNotes }
            return column.filled.contains { $0.contains(where: \.isLetter) }
        }
        let telling = headed.filter { !$0.holdsPaymentTypes }
        return telling.best(by: HeadedNameMerit.init) ?? likeliestName(among: shopLike)
            ?? headed.first ?? wordy.best(by: TextMerit.init)
    }

    private func namesHolder(_ column: ColumnSample) -> Bool {
        guard column.words.isAnyName, column.isFull else { return false }
        let descriptions = free.filter { $0.words.nameRank == .description }
        let mostVariety = descriptions.map(\.variety).max() ?? 0
        return column.variety == 1 && mostVariety >= Self.fewestRowsToShowHolder
    }

    private var wordy: [ColumnSample] {
        free.filter { $0.holdsWords && !$0.words.isNotes && !$0.isStatus }
    }

    /// The columns that could name shops, whatever their headings.
    private var shopLike: [ColumnSample] {
        wordy.filter { !$0.holdsPaymentTypes && !$0.holdsCodes && !$0.words.isType }
    }

    /// Of texts that vary about as much, a name is the shorter and a message the longer.
    private func likeliestName(among columns: [ColumnSample]) -> ColumnSample? {
        guard let richest = columns.best(by: TextMerit.init) else { return nil }
        let rivals = columns.filter { column in
            column.variety > 1 && column.variety * 3 >= richest.variety * 2
                && column.filled.count >= richest.filled.count
                && column.textLength * 2 <= richest.textLength
        }
        return rivals.best(by: TextMerit.init) ?? richest
    }

    // MARK: The notes

    /// Beside a payee, a description says more than a reference does.
    private var headedNotes: ColumnSample? {
        let description = free.first { $0.words.nameRank == .description && !$0.words.isForeign }
        let notes = free.first(where: \.words.isNotes)
        return name?.words.nameRank == .party ? description ?? notes : notes ?? description
    }

    /// A bank that names only the merchants it knows has the others under "Transaction details".
    private var detailsForBlankNames: ColumnSample? {
        guard name?.words.nameRank == .party else { return nil }
        return free.first {
            $0.words.isDetails && $0.holdsWords && !$0.holdsPaymentTypes && $0.variety > 2
        }
    }

    /// Where the name was a guess, the runner-up may be the one that names the shop.
    private var unheadedNotes: ColumnSample? {
        guard name?.words.nameRank == nil else { return nil }
        return shopLike.filter { $0.variety > 1 }.best(by: TextMerit.init)
    }
}

/// Of two headings that rank alike, a column that varies beats one that is the same throughout. Two
/// that each say "payer or payee" hold the holder and the other party, who varies more.
private struct HeadedNameMerit: Comparable {
    private let rank: HeaderWords.NameRank
    private let variety: Int

    init(of column: ColumnSample) {
        rank = column.words.nameRank ?? .description
        variety = column.words.isPayer ? column.variety : min(column.variety, 2)
    }

    static func < (left: HeadedNameMerit, right: HeadedNameMerit) -> Bool {
        left.rank == right.rank ? left.variety < right.variety : left.rank < right.rank
    }
}

/// Without a heading, the best text is one that most rows have, then the most varied, and then the
/// longest.
private struct TextMerit: Comparable {
    private let isUsual: Bool
    private let variety: Int
    private let length: Int

    init(of column: ColumnSample) {
        isUsual = column.filled.count * 2 > column.cells.count
        variety = column.variety
        length = column.textLength
    }

    static func < (left: TextMerit, right: TextMerit) -> Bool {
        if left.isUsual != right.isUsual { return right.isUsual }
        return left.variety == right.variety
            ? left.length < right.length : left.variety < right.variety
    }
}
