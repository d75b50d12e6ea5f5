import Ledger
import Support

/// A checked predicate, ready to pick rows of the ledger that it was checked against.
package struct Filter: Sendable {
    private indirect enum Node: Sendable {
        case test(RowTest)
        case among([Row])
        case not(Filter)
        case all([Filter])
        case any([Filter])
    }

    private let node: Node
    private let cost: Int

    package static let everything = Filter(node: .all([]), cost: 0)
    package static let nothing = Filter(node: .any([]), cost: 0)

    /// Throws if a name is unknown or the types do not fit. Further faults go to the scope's log.
    package init(_ predicate: WrittenPredicate, in scope: Scope) throws {
        let terms = TermChecker(scope: scope, arguments: predicate.arguments)
        self = try PredicateChecker(terms: terms, advisor: PredicateAdvisor(scope: scope)).check(
            predicate.syntax)
    }

    /// Keeps the given rows, which are in ledger order.
    package init(among rows: [Row]) {
        self.init(node: .among(rows), cost: 1)
    }

    package init(all parts: [Filter]) {
        let parts = parts.filter { !$0.isEverything }
        self.init(
            node: .all(parts.sorted { $0.cost < $1.cost }), cost: parts.reduce(0) { $0 + $1.cost })
    }

    /// Text tests on one column are joined, so that thousands of them still take one pass.
    init(any parts: [Filter]) {
        var joined:
            [(field: Field, column: CodedColumn, folding: Folding, patterns: TextPatterns)] = []
        var others: [Filter] = []
        for part in parts {
            guard case .test(.text(let field, let column, let folding, let patterns)) = part.node
            else {
                others.append(part)
                continue
            }
            if let index = joined.firstIndex(where: { $0.field == field && $0.folding == folding })
            {
                joined[index].patterns.add(patterns)
            } else {
                joined.append((field, column, folding, patterns))
            }
        }
        let all =
            others + joined.map { Filter(.text($0.field, $0.column, $0.folding, $0.patterns)) }
        self.init(
            node: .any(all.sorted { $0.cost < $1.cost }), cost: all.reduce(0) { $0 + $1.cost })
    }

    init(_ comparison: Comparison) {
        self.init(RowTest(comparison))
    }

    private init(_ test: RowTest) {
        self.init(node: .test(test), cost: test.cost)
    }

    private init(node: Node, cost: Int) {
        self.node = node
        self.cost = cost
    }

    package var negated: Filter { Filter(node: .not(self), cost: cost) }
    package var isEverything: Bool {
        if case .all(let parts) = node { parts.isEmpty } else { false }
    }

    /// Those of `rows`, which are in ledger order, that pass. Throws if a number overflows or a pattern runs too long.
    package func select(from rows: [Row]) throws -> [Row] {
        guard !rows.isEmpty else { return [] }
        switch node {
        case .test(let test): return try test.select(from: rows)
        case .among(let kept):
            let (few, many) = kept.count < rows.count ? (kept, rows) : (rows, kept)
            return few.filter { row in
                many.dropFirst(many.partitionPoint { $0 >= row }).first == row
            }
        case .not(let inner): return rows.subtracting(try inner.select(from: rows))
        case .all(let parts): return try parts.reduce(rows) { try $1.select(from: $0) }
        case .any(let parts):
            return rows.subtracting(
                try parts.reduce(rows) { $0.subtracting(try $1.select(from: $0)) })
        }
    }
}
