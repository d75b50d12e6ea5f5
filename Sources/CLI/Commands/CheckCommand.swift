import Bookkeeping
import Publishing
import Site
import Support

/// `check`: a build whose files are thrown away, and advice on the rows.
struct CheckCommand: Command {
    let name = "check"
    let summary = "Find every error of a build without writing, and advise on the data"
    let examples = ["expense-site check"]

    let drafts = Switch.drafts

    func run(_ invocation: Invocation) throws {
        var site = try SiteLoader(invocation, includesDrafts: invocation[drafts]).load()
        site.givesAdvice = true
        try SiteOutput(of: site).check()
        let keys = try site.settings.publishing.isEncrypted ? SiteKeys.throwaway() : nil
        let destination = WholeSite(into: DiscardedSite(), keys: keys)
        let result = invocation.log.attempt { try Pipeline(site).run(to: destination) }

        // A passphrase is judged if it is at hand, even after other errors, but not asked for.
        let passphrases = PassphraseSource(invocation.environment)
        if passphrases.isInEnvironment { _ = try passphrases.passphrase(for: site) }
        guard let result else { throw ReportedFailure() }

        DataAdvice(on: result.rows.books, today: site.today, log: invocation.log).report()
        invocation.say(BuildSummary(of: result, site: site).lines)
        invocation.say(["Checked \(result.pageCount.counted("page")) and found no error."])
    }
}
