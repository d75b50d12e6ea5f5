/// What a card's category codes, and the categories in banks' downloads, mean.
struct BankCategories: Sendable {
    enum Stock: Equatable, Sendable {
        case means(BuiltInCategory)
        /// Such as "General".
        case meansNothing
    }

    private var byCode: [Int: BuiltInCategory] = [:]
    private var byLabel: [String: Stock] = [:]

    init(codes: SectionedList, stock: SectionedList) {
        for section in codes.sections {
            let category = BuiltInCategory(heading: section.heading)
            for entry in section.entries {
                let ends = entry.text.split(separator: "-").compactMap { Int($0) }
                guard let first = ends.first, let last = ends.last else { continue }
                for code in stride(from: first, through: last, by: 1) { byCode[code] = category }
            }
        }
        for section in stock.sections {
            let meaning = BuiltInCategory(heading: section.heading).map(Stock.means)
            for key in section.entries.flatMap({ WordedText($0.text).lookupKeys }) {
                byLabel[key] = meaning ?? .meansNothing
            }
        }
    }

    /// The text starts with the code, as `5411` and `5411 Grocery stores` do.
    func category(ofCode text: String) -> BuiltInCategory? {
        Int(text.prefix(while: \.isNumber)).flatMap { byCode[$0] }
    }

    /// Nil for a label that no bank is known to use. Of several levels the lowest known counts.
    func stock(_ label: String) -> Stock? {
        let candidates = [label] + label.split(separator: ":").reversed().map(String.init)
        return candidates.lazy.compactMap { byLabel[WordedText($0).key] }.first
    }
}
