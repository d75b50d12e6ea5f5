import Ledger
import Readers

/// What the rows that the owner has categorised teach about the others.
///
/// Rows with the very same name teach first, then those of the merchant whose names start alike,
/// then all of the merchant's. Where the nearer examples disagree, the wider ones may confirm their
/// commonest but not overrule it. Income and spending are kept apart. Where a name says only how
/// money moved, as "PayPal" does, it takes several examples.
struct Lessons {
    typealias Lesson = Votes<Key, Code>.Leader

    struct Key: Hashable {
        /// Negative for income.
        let merchant: Code
        let text: Code
    }

    private static let examplesForNameless = 3
    /// Enough to tell a merchant's fuel or subscription from its shop.
    private static let lengthOfStart = 12

    private let merchants: CodedColumn
    private let namings: Merchants
    private let kinds: [Kind?]
    private let acceptsDoubt: Bool
    /// The texts that examples must share, the nearest first. Nil is any.
    private let circles: [CodedColumn?]
    /// By circle.
    private var lessons: [[Key: Lesson]] = []

    init(from examples: [Row], in draft: Draft, kinds: [Kind?], acceptsDoubt: Bool) {
        merchants = draft[draft.merchantField].mapValues { $0.map(CellWords.plain) }
        namings = draft.merchants
        self.kinds = kinds
        self.acceptsDoubt = acceptsDoubt
        let names = draft[.name]
        let starts =
            examples.isEmpty
            ? nil : names.mapValues { $0.map { String($0.prefix(Self.lengthOfStart)) } }
        circles = [names, starts, nil]

        let categories = draft[.category]
        let named = examples.filter { !merchants.strings.isBlank(merchants.codes[$0]) }
        lessons = circles.map { texts in
            var votes = Votes<Key, Code>()
            for row in named {
                votes.add(categories.codes[row], under: key(of: row, sharing: texts), from: row)
            }
            return votes.leaders
        }
    }

    private func key(of row: Row, sharing texts: CodedColumn?) -> Key {
        let merchant = merchants.codes[row]
        return Key(
            merchant: kinds[row] == .income ? -merchant : merchant, text: texts?.codes[row] ?? 0)
    }

    /// What all of the merchant's examples say, agreed or not. Nil if it has none.
    func ofMerchant(_ row: Row) -> Lesson? {
        lessons[lessons.count - 1][key(of: row, sharing: nil)]
    }

    /// Its example has the category that a row should have.
    func lesson(for row: Row) -> Lesson? {
        guard ofMerchant(row) != nil else { return nil }
        let found = zip(circles, lessons).compactMap { $1[key(of: row, sharing: $0)] }
        if acceptsDoubt { return found.first }
        guard let agreed = found.first(where: \.isAgreed), agreed.value == found[0].value else {
            return nil
        }
        let isNameless = namings[row].isNameless && namings[row].merchant != nil
        return isNameless && agreed.count < Self.examplesForNameless ? nil : agreed
    }
}
