import Ledger
import Support

/// Points out comparisons that are valid, but may not mean what their author thinks.
final class PredicateAdvisor {
    /// Past this many, a field's values are no list of labels that a name could be a slip for.
    private static let mostLabels = 2000

    var isUnderNot = false
    private let scope: Scope
    private var unknownCount = 0

    init(scope: Scope) {
        self.scope = scope
    }

    func advise(on syntax: ComparisonSyntax, _ left: Operand, _ right: Operand) {
        if left.constant != nil, right.constant != nil {
            scope.log.warn(
                "both sides are constants, so this is the same for every row",
                at: syntax.place.span,
                hint: "give a field's name with %K instead of %@, or write it without quotes")
        }
        guard [.equal, .notEqual, .in, .under].contains(syntax.relation),
            let named = right.constant,
            case .field(let field, _) = left
        else { return }
        for name in named.items.compactMap(\.stored) where !name.isEmpty {
            if field == .kind { advise(onKind: name, in: syntax) }
            if field == .category || field == .account {
                advise(onLabel: name, of: field, in: syntax)
            }
        }
    }

    private func excludes(_ syntax: ComparisonSyntax) -> Bool {
        isUnderNot != (syntax.relation == .notEqual)
    }

    private func advise(onKind name: String, in syntax: ComparisonSyntax) {
        guard let seen = scope.onlyKind, !excludes(syntax),
            let named = Kind(rawValue: name.lowercased()), named != seen
        else { return }
        scope.log.advise(
            "only rows of the kind \(seen.rawValue.quoted) are looked at", at: syntax.place.span,
            hint: "choose another with 'kind:' on a page, or with --kind")
    }

    private func advise(onLabel name: String, of field: Field, in syntax: ComparisonSyntax) {
        let ledger = scope.unpublished ?? scope.ledger
        let column = ledger.coded(field)
        guard column.strings.count <= Self.mostLabels else { return }
        let strings = column.strings(folded: syntax.folding)
        let whole = Array(syntax.folding.apply(to: name).utf8)
        let branch = whole + ":".utf8
        let isUsed = strings.textCodes.contains { strings.string($0, equals: whole) }
        let hasLevels =
            field == .category
            && strings.textCodes.contains { strings.string($0, beginsWith: branch) }
        if hasLevels, syntax.relation != .under {
            advise(onLevelsBelow: name, isUsed: isUsed, in: syntax)
        }
        guard !isUsed, !hasLevels, unknownCount < Limits.messages else { return }
        unknownCount += 1
        var known: [String] { field == .category ? ledger.categoryPaths : column.strings.texts }
        let nearest = scope.nearestLabels.value(for: [field.name, name]) {
            known.first { CategoryPath.levels($0).last?.lowercased() == name.lowercased() }
                ?? Spelling.nearest(to: name, among: known)
        }
        // A label that is like no other may just have no rows yet.
        guard nearest != nil || scope.warnsOfUnknownLabels else { return }
        scope.log.report(
            Diagnostic(
                "no row has the \(field.name) \(name.quoted)", at: syntax.place.span,
                hint: nearest.map(Spelling.offer) ?? Spelling.hint(for: name, among: known),
                severity: scope.warnsOfUnknownLabels ? .warning : .advice))
    }

    private func advise(onLevelsBelow name: String, isUsed: Bool, in syntax: ComparisonSyntax) {
        let letsThrough = excludes(syntax)
        let isHarmful = letsThrough && scope.warnsOfUnknownLabels
        guard isHarmful || scope.givesAdvice || !isUsed else { return }
        scope.log.report(
            Diagnostic(
                "\(name.quoted) has levels below it, which this \(letsThrough ? "lets through" : "leaves out")",
                at: syntax.place.span,
                hint:
                    "to cover them, write: \(letsThrough ? "NOT " : "")category UNDER \(name.quoted)",
                severity: isHarmful ? .warning : .advice))
    }
}
