import Bookkeeping
import Pages
import Publishing
import Site
import Support

extension Command {
    static let check = Command(
        name: "check",
        summary: "Find every error of a build without writing, and advise on the data",
        examples: ["expense-site check"], flags: [.drafts]
    ) { invocation in
        var site = try invocation.site()
        site.givesAdvice = true
        try site.checkOutputFolder()
        let keys = try site.settings.publishing.isEncrypted ? SiteKeys.throwaway() : nil
        let result = site.log.attempt { try site.build(into: DiscardedSite(), keys: keys) }
        // A passphrase is judged if it is at hand, but not asked for.
        if invocation.environment.variables[Invocation.passphraseVariable] != nil {
            _ = try invocation.passphrase(for: site)
        }
        guard let result else { throw ReportedFailure() }
        let rows = result.rows
        DataAdvice(
            ledger: rows.ledger, storedNames: rows.storedNames, today: site.today, log: site.log
        ).report()
        invocation.say(
            result.summary(of: site) + [
                "Checked \(result.pageCount.counted("page")) and found no error."
            ])
    }
}
