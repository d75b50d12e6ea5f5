/// What `query --format json` prints.
struct QueryResult: Decodable {
    struct Row: Decodable, Hashable {
        let id: String
        let date: String?
        let amount: String
        let name: String?
        let category: String?
        let notes: String?
        let isBusiness: Bool
        let account: String?
        let tags: [String]
        let currency: String
        let originalAmount: String
        let kind: String

        /// "2025-03-05 4.50 Café", to compare with a line of a test.
        var line: String { "\(date ?? "undated") \(amount) \(name ?? "nil")" }
    }

    struct Group: Decodable {
        let key: String
        let count: Int
        let total: String?
    }

    let currency: String
    let count: Int
    let total: String?
    private let rows: [Row]?
    private let groups: [Group]?

    /// The rows, of which a grouped result has none.
    var all: [Row] { rows ?? [] }
    var ids: [Int] { all.compactMap { Int($0.id) } }
    var lines: [String] { all.map(\.line) }

    /// The groups' keys, in order.
    var keys: [String] { (groups ?? []).map(\.key) }

    /// Each group's total by its key, with "null" for a group that has none.
    var totals: [String: String] {
        var totals: [String: String] = [:]
        for group in groups ?? [] { totals[group.key] = group.total ?? "null" }
        return totals
    }
}
