import Ledger
import Support

/// A checked predicate, ready to pick rows of the ledger that it was checked against.
///
/// Each part of an AND or an OR sees only the rows that the parts before it left undecided, and
/// cheap parts run first, whatever order their author wrote them in.
package struct Filter: Sendable {
    private indirect enum Node: Sendable {
        case test(RowTest)
        case among([Row])
        case not(Filter)
        case all([Filter])
        case any([Filter])
    }

    package static let everything = Filter(node: .all([]), cost: 0)
    package static let nothing = Filter(node: .any([]), cost: 0)

    private let node: Node
    /// A rough measure of the work for one row, on the scale of `RowTest.cost`.
    private let cost: Int

    /// Keeps the given rows, which are in ledger order.
    package init(among rows: [Row]) {
        self.init(node: .among(rows), cost: 1)
    }

    /// Keeps the rows that pass every part.
    package init(all parts: [Filter]) {
        let narrowing = parts.filter { !$0.isEverything }
        self.init(cheapestFirst: narrowing, joinedBy: Node.all)
    }

    /// Keeps the rows that pass any part. Text tests on one column are joined, so that thousands of
    /// them still take one pass.
    init(any parts: [Filter]) {
        var textTests: [TextTest] = []
        var others: [Filter] = []
        for part in parts {
            guard case .test(.text(let test)) = part.node else {
                others.append(part)
                continue
            }
            if let index = textTests.firstIndex(where: test.readsSameText) {
                textTests[index].patterns.add(test.patterns)
            } else {
                textTests.append(test)
            }
        }
        let joined = textTests.map { Filter(test: .text($0)) }
        self.init(cheapestFirst: others + joined, joinedBy: Node.any)
    }

    init(_ comparison: Comparison) {
        self.init(test: RowTest(comparison))
    }

    private init(test: RowTest) {
        self.init(node: .test(test), cost: test.cost)
    }

    private init(cheapestFirst parts: [Filter], joinedBy join: ([Filter]) -> Node) {
        let ordered = parts.sorted { $0.cost < $1.cost }
        self.init(node: join(ordered), cost: parts.map(\.cost).reduce(0, +))
    }

    private init(node: Node, cost: Int) {
        self.node = node
        self.cost = cost
    }

    package var negated: Filter { Filter(node: .not(self), cost: cost) }

    /// Whether the filter tests nothing. One whose tests every row passes does not count.
    package var isEverything: Bool {
        if case .all(let parts) = node { parts.isEmpty } else { false }
    }

    /// Those of `rows`, which are in ledger order, that pass. Throws if a number overflows or a
    /// pattern runs too long.
    package func select(from rows: [Row]) throws -> [Row] {
        guard !rows.isEmpty else { return [] }
        switch node {
        case .test(let test):
            return try test.select(from: rows)
        case .among(let kept):
            return rows.intersecting(kept)
        case .not(let inner):
            return rows.subtracting(try inner.select(from: rows))
        case .all(let parts):
            var passed = rows
            for part in parts { passed = try part.select(from: passed) }
            return passed
        case .any(let parts):
            var failed = rows
            for part in parts { failed = failed.subtracting(try part.select(from: failed)) }
            return rows.subtracting(failed)
        }
    }
}
