import Bookkeeping
import Ledger
import Markup
import Pages
import Support

/// Reads one entry of the settings' `rules`.
struct RuleReader {
    let log: DiagnosticLog

    /// Nil if its predicate is faulty, which has been logged.
    func rule(_ node: YAMLNode) throws -> Rule? {
        let keys = try Keys(node, known: ["if", "arguments", "set", "split"], log: log)
        _ = try keys.require("if", example: "name CONTAINS[cd] 'starbucks'")
        if keys["split"] == nil { _ = try keys.require("set", example: "{category: Food}") }
        let split = try keys["split"].map { parts in
            try RuleSplit(log.attemptAll(parts.items, part), at: parts.span)
        }
        let changes = try changes(in: keys)
        return keys.predicate("if").map { Rule(if: $0, set: changes, split: split) }
    }

    private func changes(in keys: Keys) throws -> [Rule.Change] {
        try (keys["set"]?.entries() ?? []).map { entry in
            Rule.Change(field: entry.key, value: try entry.value.argument())
        }
    }

    private func part(_ node: YAMLNode) throws -> RuleSplit.Part {
        let keys = try Keys(
            node, known: ["share", "amount", "set"], needingValues: ["share", "amount"], log: log)
        return RuleSplit.Part(try size(in: keys), set: try changes(in: keys))
    }

    private func size(in keys: Keys) throws -> RuleSplit.Size {
        if let share = keys["share"] {
            guard keys["amount"] == nil else {
                throw Diagnostic("give a share or an amount, not both", at: keys.span)
            }
            return .share(try fraction(share.word()))
        }
        guard let node = keys["amount"] else { return .rest }
        let amount = try node.number()
        guard amount > Fraction(0) else {
            throw Diagnostic("an amount must be above zero", at: node.span)
        }
        return .amount(amount)
    }

    /// Without its sign, 0.5 could be a half or half a per cent.
    private func fraction(_ written: SourceText) throws -> Fraction {
        guard let share = DecimalNumber(percent: written.text), share.units > 0 else {
            throw Diagnostic(
                "\(written.text.quoted) is not a share", at: written.span, hint: "write it as 40%")
        }
        return Fraction(share)
    }
}
