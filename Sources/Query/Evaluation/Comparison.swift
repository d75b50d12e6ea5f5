import Ledger
import Support

/// One checked comparison. `holds(at:)` defines what it means, and `RowTest` has quicker ways to
/// the same answer.
struct Comparison: Sendable {
    let left: Operand
    let relation: Relation
    let right: Operand
    let quantifier: Quantifier?
    let folding: Folding
    private let place: Place
    /// The pattern of MATCHES, compiled once if it is the same for every row.
    private let constantExpression: RegularExpression?

    /// Throws if a constant pattern is not a regular expression.
    init(
        _ left: Operand, _ relation: Relation, _ right: Operand, quantifier: Quantifier? = nil,
        folding: Folding = [], at place: Place
    ) throws {
        // With the field on the left, the quick ways need to know one shape only.
        if quantifier == nil, left.constant != nil, let mirrored = relation.mirrored {
            self.left = right
            self.relation = mirrored
            self.right = left
        } else {
            self.left = left
            self.relation = relation
            self.right = right
        }
        self.quantifier = quantifier
        self.folding = folding
        self.place = place
        if relation == .matches, case .text(let pattern) = right.constant, !pattern.isEmpty {
            constantExpression = try RegularExpression(pattern, folding: folding, at: place)
        } else {
            constantExpression = nil
        }
    }

    /// Every column that the answer depends on.
    var columns: [Field: Column] { Operand.columns(of: [left, right]) }

    /// Throws if a number overflows, or if a regular expression is faulty or runs too long.
    func holds(at row: Row) throws -> Bool {
        let left = try left.value(at: row)
        let right = try right.value(at: row)
        switch quantifier {
        case .any: return try left.items.contains { item in try holds(item, right) }
        case .all: return try left.items.allSatisfy { item in try holds(item, right) }
        case nil: return try holds(left, right)
        }
    }

    /// A text's bytes as this comparison sees them.
    func bytes(_ value: Value) -> [UInt8] { Array(folded(value).utf8) }

    /// The cases are tried in order. Nil equals nil, and fails every test but those of equality.
    /// An empty pattern matches nothing.
    private func holds(_ left: Value, _ right: Value) throws -> Bool {
        switch (relation, left, right) {
        case (.equal, _, _): isEqual(left, right)
        case (.notEqual, _, _): !isEqual(left, right)
        case (.in, _, .list(let items)): items.contains { isEqual(left, $0) }
        case (.contains, .list(let items), _): items.contains { isEqual($0, right) }

        case (_, .null, _), (_, _, .null): false
        case (.less, _, _): precedes(left, right)
        case (.greater, _, _): precedes(right, left)
        case (.atMost, _, _): !precedes(right, left)
        case (.atLeast, _, _): !precedes(left, right)
        case (.between, _, _): lies(left, between: right.presentItems)
        case (.under, _, _): right.presentItems.contains { lies(left, under: $0) }
        case (.in, _, _): !bytes(left).isEmpty && occurs(left, in: right)

        case (_, _, .text("")): false
        case (.contains, _, _): occurs(right, in: left)
        case (.beginsWith, _, _): bytes(left).starts(with: bytes(right))
        case (.endsWith, _, _): bytes(left).reversed().starts(with: bytes(right).reversed())
        case (.like, _, _): Wildcard(folded(right)).matches(folded(left))
        case (.matches, _, _): try expression(for: right).matches(left.asText)
        }
    }

    private func folded(_ value: Value) -> String { folding.apply(to: value.asText) }

    /// An empty list equals nil, and YES equals 1.
    private func isEqual(_ left: Value, _ right: Value) -> Bool {
        switch (left, right) {
        case (.text, .text):
            return bytes(left) == bytes(right)
        case (.list(let items), .null), (.null, .list(let items)):
            return items.isEmpty
        default:
            guard let number = left.number else { return left == right }
            return number == right.number
        }
    }

    private func precedes(_ left: Value, _ right: Value) -> Bool {
        guard case .text = left else { return left.precedes(right) }
        return bytes(left).lexicographicallyPrecedes(bytes(right))
    }

    /// The ends may come in either order, and both count as inside.
    private func lies(_ value: Value, between ends: [Value]) -> Bool {
        guard ends.count == 2 else { return false }
        let ordered = ends.sorted(by: precedes)
        return !precedes(value, ordered[0]) && !precedes(ordered[1], value)
    }

    private func lies(_ path: Value, under branch: Value) -> Bool {
        isEqual(path, branch) || bytes(path).starts(with: bytes(branch) + ":".utf8)
    }

    private func occurs(_ part: Value, in text: Value) -> Bool {
        bytes(text).firstRange(ofBytes: bytes(part)) != nil
    }

    private func expression(for pattern: Value) throws -> RegularExpression {
        try constantExpression ?? RegularExpression(pattern.asText, folding: folding, at: place)
    }
}
