import Ledger

/// Folded texts to look for. A value matches if any one of them does.
struct TextPatterns: Sendable {
    private typealias Bytes = [UInt8]

    /// Up to this many whole texts are compared one by one, as looking in the set copies the value.
    private static let mostComparedInTurn = 8

    private var wholes: Set<Bytes> = []
    /// `wholes` as a list while that is short, and otherwise empty.
    private var fewWholes: [Bytes] = []
    private var prefixes: [Bytes] = []
    private var suffixes: [Bytes] = []
    private var parts: [Bytes] = []

    /// The patterns of a comparison with a constant. Nil if its relation needs more than bytes.
    init?(_ comparison: Comparison, _ constant: Value) {
        let patterns = constant.items.map(comparison.bytes)
        let nonEmpty = patterns.filter { !$0.isEmpty }
        switch (comparison.relation, constant) {
        case (.equal, .text), (.in, .list):
            add(wholes: Set(patterns))
        case (.under, _):
            add(wholes: Set(patterns))
            prefixes = patterns.map { $0 + ":".utf8 }
        case (.beginsWith, _): prefixes = nonEmpty
        case (.endsWith, _): suffixes = nonEmpty
        case (.contains, _): parts = nonEmpty
        default: return nil
        }
    }

    mutating func add(_ other: TextPatterns) {
        add(wholes: other.wholes)
        prefixes += other.prefixes
        suffixes += other.suffixes
        parts += other.parts
    }

    private mutating func add(wholes more: Set<Bytes>) {
        wholes.formUnion(more)
        fewWholes = wholes.count <= Self.mostComparedInTurn ? Array(wholes) : []
    }

    /// Whether a string matches. `strings` are folded as the patterns are. Nil matches nothing.
    func match(_ code: Code, in strings: StringTable) -> Bool {
        guard code != 0 else { return false }
        let hasManyWholes = wholes.count > fewWholes.count
        if hasManyWholes, strings.withBytes(code, { wholes.contains(Array($0)) }) { return true }
        return parts.contains { strings.string(code, contains: $0) }
            || fewWholes.contains { strings.string(code, equals: $0) }
            || prefixes.contains { strings.string(code, beginsWith: $0) }
            || suffixes.contains { strings.string(code, endsWith: $0) }
    }
}
