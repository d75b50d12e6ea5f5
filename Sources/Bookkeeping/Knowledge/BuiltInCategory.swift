/// A category that the built-in lists give, such as `Groceries:Bakery`.
///
/// Sites show only its name. The trade below it finds the owner's own category, since an owner may
/// keep bakeries apart from supermarkets.
package struct BuiltInCategory: Hashable, Sendable {
    package static let names = [
        "Groceries", "Eating out", "Transport", "Housing", "Utilities", "Health", "Shopping",
        "Entertainment", "Travel", "Subscriptions", "Insurance", "Education", "Personal care",
        "Pets", "Gifts and charity", "Cash", "Fees", "Taxes",
    ]

    let name: String
    let trade: String?

    /// Nil for the empty heading, whose entries mean no category.
    init?(heading: String) {
        let levels = heading.split(separator: ":").map(String.init)
        guard let top = levels.first else { return nil }
        name = top
        trade = levels.dropFirst().first
    }
}
