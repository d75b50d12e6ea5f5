import Ledger
import Support

extension Filter {
    /// Checks a predicate against a scope. Throws if a name is unknown or the types do not fit.
    /// Further faults, and any advice, go to the scope's log.
    package init(_ predicate: WrittenPredicate, in scope: Scope) throws {
        let checker = PredicateChecker(scope: scope, arguments: predicate.arguments)
        self = try checker.check(predicate.syntax)
    }
}

/// Turns a predicate's logic into a filter. `ComparisonChecker` checks each comparison in it.
struct PredicateChecker {
    private let comparisons: ComparisonChecker
    private let log: DiagnosticLog

    init(scope: Scope, arguments: [Argument]) {
        comparisons = ComparisonChecker(
            terms: TermChecker(scope: scope, arguments: arguments),
            advisor: PredicateAdvisor(scope: scope))
        log = scope.log
    }

    /// `isNegated` says whether `syntax` stands under an odd number of NOTs, for the advice.
    func check(_ syntax: PredicateSyntax, isNegated: Bool = false) throws -> Filter {
        switch syntax {
        case .constant(let holds): holds ? .everything : .nothing
        case .not(let inner): try check(inner, isNegated: !isNegated).negated
        case .all(let parts): Filter(all: try check(each: parts, isNegated: isNegated))
        case .any(let parts): Filter(any: try check(each: parts, isNegated: isNegated))
        case .comparison(let written): Filter(try comparisons.check(written, isNegated: isNegated))
        case .bare(let term): Filter(try comparisons.check(bare: term))
        }
    }

    /// Logs the fault in each part, so that one run shows them all. It gives up once there are more
    /// than a run shows, since a generated predicate may have thousands.
    private func check(each parts: [PredicateSyntax], isNegated: Bool) throws -> [Filter] {
        var filters: [Filter] = []
        var failureCount = 0
        for part in parts where failureCount <= Limits.messages {
            if let filter = log.attempt({ try check(part, isNegated: isNegated) }) {
                filters.append(filter)
            } else {
                failureCount += 1
            }
        }
        guard failureCount == 0 else { throw ReportedFailure() }
        return filters
    }
}
