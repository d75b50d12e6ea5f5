import Support

/// Puts things that are computed from each other into an order in which they can be.
package enum Dependencies {
    /// The positions of `count` things, each after those that it needs. `needs` gives their
    /// positions, with the names that ask for them. Throws at the name that closes a circle.
    package static func order(
        of count: Int, needs: (Int) throws -> [(position: Int, name: SourceText)]
    ) throws -> [Int] {
        var order: [Int] = []
        var done: Set<Int> = []
        func visit(_ position: Int, after way: [(position: Int, name: SourceText)]) throws {
            guard !done.contains(position) else { return }
            for need in try needs(position) {
                if let start = way.firstIndex(where: { $0.position == need.position }) {
                    let circle = (way[start...] + [need]).map(\.name.text)
                    throw Diagnostic(
                        "this is computed from itself: " + circle.joined(separator: " needs "),
                        at: need.name.span)
                }
                guard way.count < Limits.nesting else {
                    throw Diagnostic(
                        "these formulas rest on each other past the limit of \(Limits.nesting) levels",
                        at: need.name.span)
                }
                try visit(need.position, after: way + [need])
            }
            if done.insert(position).inserted { order.append(position) }
        }
        for position in 0..<count { try visit(position, after: []) }
        return order
    }
}
