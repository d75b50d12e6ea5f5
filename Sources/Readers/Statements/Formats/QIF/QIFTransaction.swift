import Ledger

/// A QIF entry read as a transaction, which may be split among categories.
struct QIFTransaction {
    /// The whole transaction, or one of its splits.
    private struct Part {
        var category: String?
        var notes: String?
        var amount: String?
    }

    /// One for each split if they add up to the amount, or else one for the whole.
    let records: [Record]
    /// Whether there are splits that do not add up.
    let hasUnevenSplits: Bool

    /// Nil if the entry has no amount.
    init?(_ entry: QIFEntry, account: String?) {
        guard let total = entry["T"] ?? entry["U"] else { return nil }
        let splits = Self.splits(of: entry)
        let isSplit = !splits.isEmpty && Self.addUp(splits, to: total)
        let parts = isSplit ? splits : [Part(category: entry["L"], amount: total)]
        let written =
            [WrittenCell(label: "account", text: account ?? "")]
            + entry.fields.map { WrittenCell(label: String($0.letter), text: $0.text) }
        let cells = written.json(inParts: parts.count)
        records = zip(parts, cells).map { part, cells in
            var record = Self.record(of: part, in: entry, account: account)
            record.source.cells = cells
            return record
        }
        hasUnevenSplits = !splits.isEmpty && !isSplit
    }

    /// A split is a category (`S`), notes (`E`) and an amount (`$`). The category may be missing,
    /// so a second amount starts a new split too.
    private static func splits(of entry: QIFEntry) -> [Part] {
        var splits: [Part] = []
        for field in entry.fields where "SE$".contains(field.letter) {
            let isSecondAmount = field.letter == "$" && splits.last?.amount != nil
            if splits.isEmpty || field.letter == "S" || isSecondAmount { splits.append(Part()) }
            let last = splits.count - 1
            switch field.letter {
            case "S": splits[last].category = field.text
            case "E": splits[last].notes = field.text.isEmpty ? nil : field.text
            default: splits[last].amount = field.text
            }
        }
        return splits
    }

    /// The file's decimal mark is not known yet, so either will do.
    private static func addUp(_ splits: [Part], to total: String) -> Bool {
        ReadingOptions.DecimalMark.allCases.contains { mark in
            func number(_ text: String?) -> Fraction? {
                text.flatMap { WrittenAmount($0.utf8)?.number(mark) }.map(Fraction.init)
            }
            let sum = Fraction.sum(of: splits.map { number($0.amount) })
            return sum != nil && sum == number(total)
        }
    }

    private static func record(of part: Part, in entry: QIFEntry, account: String?) -> Record {
        var record = Record(
            date: entry["D"], amount: part.amount, name: entry["P"],
            notes: part.notes ?? entry["M"], account: account)
        guard let category = part.category else { return record }
        // A category in brackets is another account, and a class may follow a slash.
        if category.hasPrefix("[") {
            record.kind = Kind.transfer.rawValue
        } else {
            record.category = String(category.prefix { $0 != "/" })
        }
        return record
    }
}
