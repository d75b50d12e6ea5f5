import Ledger
import Support

/// Points out the comparisons of one predicate that are valid, but may not mean what their author
/// thinks. It only writes to the log: no filter changes by it.
final class PredicateAdvisor {
    /// A kind, category or account that a comparison names.
    private struct Mention {
        let name: String
        let field: Field
        let comparison: ComparisonSyntax
        /// Whether the rows that have the name are meant to be left out.
        let excludes: Bool

        var span: SourceSpan { comparison.place.span }
    }

    /// Past this many, a field's values are no list of labels that a name could be a slip for.
    private static let mostLabels = 2000
    private static let namingRelations: [Relation] = [.equal, .notEqual, .in, .under]

    private let scope: Scope
    /// Looking for the nearest label is slow, so it stops when no more messages would be shown.
    private var unknownCount = 0

    init(scope: Scope) {
        self.scope = scope
    }

    /// `isNegated` says whether the comparison stands under an odd number of NOTs.
    func advise(on syntax: ComparisonSyntax, left: Operand, right: Operand, isNegated: Bool) {
        if left.constant != nil, right.constant != nil, scope.constants.isEmpty {
            scope.log.warn(
                "both sides are constants, so this is the same for every row",
                at: syntax.place.span,
                hint: "give a field's name with %K instead of %@, or write it without quotes")
        }
        guard Self.namingRelations.contains(syntax.relation),
            case .field(let field, _) = left, let named = right.constant
        else { return }

        let excludes = isNegated != (syntax.relation == .notEqual)
        for name in named.items.compactMap(\.stored) where !name.isEmpty {
            let mention = Mention(name: name, field: field, comparison: syntax, excludes: excludes)
            if field == .kind {
                advise(onKind: mention)
            } else if let labels = scope.labels(of: field), labels.count <= Self.mostLabels {
                advise(onLabel: mention, among: labels)
            }
        }
    }

    private func advise(onKind mention: Mention) {
        guard let onlyKind = scope.onlyKind, !mention.excludes,
            let named = Kind(rawValue: mention.name.lowercased()), named != onlyKind
        else { return }
        scope.log.advise(
            "only rows of the kind \(onlyKind.rawValue.quoted) are looked at", at: mention.span,
            hint: "choose another with 'kind:' on a page, or with --kind")
    }

    private func advise(onLabel mention: Mention, among labels: LabelSet) {
        let folding = mention.comparison.folding
        let isUsed = labels.contains(mention.name, ignoring: folding)
        if labels.hasLevels(below: mention.name, ignoring: folding) {
            advise(onLevelsBelow: mention, isUsed: isUsed)
        } else if !isUsed {
            advise(onUnknown: mention, among: labels)
        }
    }

    /// `category == 'Food'` misses `Food:Coffee`. That is often meant, unless no row is just
    /// `Food`, and it does harm where it publishes or budgets what was to be left out.
    private func advise(onLevelsBelow mention: Mention, isUsed: Bool) {
        guard mention.comparison.relation != .under else { return }
        let isHarmful = mention.excludes && scope.warnsOfUnknownLabels
        guard isHarmful || scope.givesAdvice || !isUsed else { return }

        let name = mention.name.quoted
        let effect = mention.excludes ? "lets through" : "leaves out"
        let covering = mention.excludes ? "NOT category UNDER \(name)" : "category UNDER \(name)"
        scope.log.report(
            Diagnostic(
                "\(name) has levels below it, which this \(effect)", at: mention.span,
                hint: "to cover them, write: \(covering)", severity: isHarmful ? .warning : .advice)
        )
    }

    private func advise(onUnknown mention: Mention, among labels: LabelSet) {
        guard unknownCount < Limits.messages else { return }
        unknownCount += 1
        let nearest = labels.nearest(to: mention.name)
        // A label that is like no other may just have no rows yet.
        guard nearest != nil || scope.warnsOfUnknownLabels else { return }
        let hint =
            nearest.map(Spelling.offer) ?? Spelling.hint(for: mention.name, among: labels.all)
        scope.log.report(
            Diagnostic(
                "no row has the \(mention.field.name) \(mention.name.quoted)", at: mention.span,
                hint: hint, severity: scope.warnsOfUnknownLabels ? .warning : .advice))
    }
}
