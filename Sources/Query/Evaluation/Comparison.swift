import Ledger

/// One checked comparison. `holds(at:)` defines what it means; `Filter` has quicker ways to the same answer.
struct Comparison: Sendable {
    let left: Operand
    let relation: Relation
    let right: Operand
    let quantifier: Quantifier?
    let folding: Folding
    let place: Place
    private let expression: RegularExpression?

    /// Throws if a constant pattern is not a regular expression.
    init(
        _ left: Operand, _ relation: Relation, _ right: Operand, quantifier: Quantifier? = nil,
        folding: Folding = [],
        at place: Place
    ) throws {
        // With the field on the left, the quick ways need to know one shape only.
        let mirrored = quantifier == nil && left.constant != nil ? relation.mirrored : nil
        (self.left, self.relation, self.right) =
            mirrored.map { (right, $0, left) } ?? (left, relation, right)
        self.quantifier = quantifier
        self.folding = folding
        self.place = place
        if relation == .matches, case .text(let pattern) = right.constant, !pattern.isEmpty {
            expression = try RegularExpression(pattern, folding: folding, at: place)
        } else {
            expression = nil
        }
    }

    var columns: [Field: Column] { left.columns.merging(right.columns) { $1 } }

    func holds(at row: Row) throws -> Bool {
        let left = try left.value(at: row)
        let right = try right.value(at: row)
        switch quantifier {
        case .any: return try left.items.contains { try holds($0, right) }
        case .all: return try left.items.allSatisfy { try holds($0, right) }
        case nil: return try holds(left, right)
        }
    }

    private func holds(_ left: Value, _ right: Value) throws -> Bool {
        switch (relation, left, right) {
        case (.equal, _, _): return isEqual(left, right)
        case (.notEqual, _, _): return !isEqual(left, right)
        case (.in, _, .list(let items)): return items.contains { isEqual(left, $0) }
        case (.contains, .list(let items), _): return items.contains { isEqual($0, right) }
        case (_, .null, _), (_, _, .null): return false
        case (.less, _, _): return precedes(left, right)
        case (.greater, _, _): return precedes(right, left)
        case (.atMost, _, _): return !precedes(right, left)
        case (.atLeast, _, _): return !precedes(left, right)
        case (.between, _, _):
            let ends = right.items.filter { $0 != .null }.sorted(by: precedes)
            return ends.count == 2 && !precedes(left, ends[0]) && !precedes(ends[1], left)
        case (.under, _, _):
            return right.items.contains {
                isEqual(left, $0) || ($0 != .null && bytes(left).starts(with: bytes($0) + ":".utf8))
            }
        case (.in, _, _):
            return !bytes(left).isEmpty && bytes(right).firstRange(of: bytes(left)) != nil
        case (_, _, .text("")): return false
        case (.contains, _, _): return bytes(left).firstRange(of: bytes(right)) != nil
        case (.beginsWith, _, _): return bytes(left).starts(with: bytes(right))
        case (.endsWith, _, _): return bytes(left).reversed().starts(with: bytes(right).reversed())
        case (.like, _, _): return Wildcard(folded(right)).matches(folded(left))
        case (.matches, _, _):
            let expression =
                try expression ?? RegularExpression(right.stored ?? "", folding: folding, at: place)
            return try expression.matches(left.stored ?? "")
        }
    }

    private func folded(_ value: Value) -> String { folding.apply(to: value.stored ?? "") }

    /// A text's bytes as this comparison sees them.
    func bytes(_ value: Value) -> [UInt8] { Array(folded(value).utf8) }

    private func isEqual(_ left: Value, _ right: Value) -> Bool {
        switch (left, right) {
        case (.text, .text): bytes(left) == bytes(right)
        case (.list(let items), .null), (.null, .list(let items)): items.isEmpty
        default: left.number.map { $0 == right.number } ?? (left == right)
        }
    }

    private func precedes(_ left: Value, _ right: Value) -> Bool {
        if case .text = left {
            bytes(left).lexicographicallyPrecedes(bytes(right))
        } else {
            left.precedes(right)
        }
    }
}
