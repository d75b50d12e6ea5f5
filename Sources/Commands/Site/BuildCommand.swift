import Build
import Diagnostics
import Encryption
import Output

extension Command {
    static let build = Command(
        name: "build", summary: "Write the site",
        examples: ["expense-site build", "expense-site build --database ~/money.sqlite --output ~/site"],
        flags: [
            Flag("output", "DIR", help: "where to write it (default: public)"), .drafts,
            Flag("timings", help: "say how long each stage took"),
        ]
    ) { invocation in
        let site = try invocation.site()
        let passphrase = try invocation.passphrase(for: site)
        let start = ContinuousClock.now
        let (result, changes) = try invocation.showingProgress(of: site.stages) {
            try site.buildIntoOutput(passphrase: passphrase)
        }
        if invocation.has("timings") {
            invocation.environment.messages.tell(timings(site.stages.finished, whole: ContinuousClock.now - start))
        }
        let files =
            "\(changes.written.counted("file")) written, \(changes.unchanged.withSeparators) unchanged, \(changes.removed.withSeparators) removed"
        invocation.say(
            result.summary(of: site) + [
                "Wrote \(result.pageCount.counted("page")) to \(site.name(of: site.settings.output)): \(files)."
            ])
    }

    static let check = Command(
        name: "check", summary: "Find every error of a build without writing, and advise on the data",
        examples: ["expense-site check"], flags: [.drafts]
    ) { invocation in
        var site = try invocation.site()
        site.givesAdvice = !invocation.has("quiet")
        try site.checkOutputFolder()
        // A passphrase is judged if it is at hand, but not asked for.
        if invocation.environment.variables[Invocation.passphraseVariable] != nil {
            site.log.attempt { try invocation.passphrase(for: site) }
        }
        let keys =
            try site.settings.publishing.isEncrypted
            ? SiteKeys(passphrase: Passphrase(OpenSSL.randomBytes(24).base64), salt: nil) : nil
        let result = try site.build(into: DiscardedSite(), keys: keys)
        if site.givesAdvice { DataAdvice(for: result.rows, of: site).report() }
        invocation.say(result.summary(of: site) + ["Checked \(result.pageCount.counted("page")) and found no error."])
    }
    private static func timings(_ stages: [(name: String, time: Duration)], whole: Duration) -> String {
        let all = stages + [("updating the folder", stages.reduce(whole) { $0 - $1.time }), ("in all", whole)]
        let rows = all.map { [$0.name, Int($0.time / .milliseconds(1)).withSeparators] }
        return TextTable(headings: ["stage", "ms"], rightAligned: ["ms"], rows: rows).lines.map { $0 + "\n" }.joined()
    }
}

extension Flag {
    static let drafts = Flag("drafts", help: "include the pages that say 'draft: true'")
}
