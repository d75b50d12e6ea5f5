import Ledger
import Query
import Support

/// Points out the rules that matched no row. One that would match the finished rows was surely
/// meant for those, and a report that rests on it is wrong.
struct IdleRuleAdvice {
    let rules: [Rule]
    /// Over the rows after all rules and inference.
    let scope: Scope

    func report() {
        // Each condition has been checked, and its warnings given, already.
        var silent = scope
        silent.log = DiagnosticLog()
        silent.givesAdvice = false
        let everyRow = scope.ledger.rows(of: nil)
        let counts = rules.parallelMap { [silent] rule in
            (try? Filter(rule.condition, in: silent).select(from: everyRow).count) ?? 0
        }
        for (rule, count) in zip(rules, counts) {
            if count > 0 {
                scope.log.warn(
                    "this rule changes nothing, though \(count.counted("row")) would match it in a report",
                    at: rule.condition.span,
                    hint:
                        "a rule sees each row as its source has it, with a merchant, but nothing that other rules or inference set"
                )
            } else if scope.givesAdvice {
                scope.log.advise("this rule matches no row", at: rule.condition.span)
            }
        }
    }
}
