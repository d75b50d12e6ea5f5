import Ledger

/// Folded texts to look for. A value matches if any one of them does.
struct TextPatterns: Sendable {
    private var whole: Set<[UInt8]> = []
    private var prefixes: [[UInt8]] = []
    private var suffixes: [[UInt8]] = []
    private var parts: [[UInt8]] = []
    /// `whole` as a list while that is short, since looking in the set copies the value.
    private var fewWhole: [[UInt8]] = []

    init?(_ comparison: Comparison, _ constant: Value) {
        let patterns = constant.items.map(comparison.bytes)
        switch (comparison.relation, constant) {
        case (.equal, .text), (.in, .list): whole = Set(patterns)
        case (.under, _): (whole, prefixes) = (Set(patterns), patterns.map { $0 + ":".utf8 })
        case (.beginsWith, _): prefixes = patterns.filter { !$0.isEmpty }
        case (.endsWith, _): suffixes = patterns.filter { !$0.isEmpty }
        case (.contains, _): parts = patterns.filter { !$0.isEmpty }
        default: return nil
        }
        fewWhole = whole.count <= 8 ? Array(whole) : []
    }

    mutating func add(_ other: TextPatterns) {
        whole.formUnion(other.whole)
        prefixes += other.prefixes
        suffixes += other.suffixes
        parts += other.parts
        fewWhole = whole.count <= 8 ? Array(whole) : []
    }

    func match(_ code: Int32, in strings: StringTable) -> Bool {
        guard code != 0 else { return false }
        if whole.count > fewWhole.count, strings.withBytes(code, { whole.contains(Array($0)) }) {
            return true
        }
        return parts.contains { strings.string(code, contains: $0) }
            || fewWhole.contains { strings.string(code, equals: $0) }
            || prefixes.contains { strings.string(code, beginsWith: $0) }
            || suffixes.contains { strings.string(code, endsWith: $0) }
    }
}
