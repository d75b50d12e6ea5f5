import Ledger
import Support

/// Points out a source that has most likely written its income as negative amounts, which count as refunds.
package enum RefundAdvice {
    package static func report(on ledger: Ledger, to log: DiagnosticLog) {
        guard ledger.total(of: ledger.rows(of: .expense)) < 0 else { return }
        log.warn(
            "refunds come to more than all spending",
            hint: """
                if negative amounts are income, add a rule to expense-site.yml, such as:
                rules:
                  - {if: amount < 0, set: {kind: income}}
                """)
    }
}
