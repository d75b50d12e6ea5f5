import Build
import Diagnostics
import Output

extension Command {
    static let build = Command(
        name: "build", summary: "Write the site",
        examples: ["expense-site build", "expense-site build --database ~/money.sqlite --output ~/site"],
        flags: [Flag("output", "DIR", help: "where to write it (default: public)"), .drafts]
    ) { invocation in
        let site = try invocation.site()
        let (result, changes) = try site.buildIntoOutput()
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
        let result = try site.build(into: DiscardedSite())
        if site.givesAdvice { DataAdvice(for: result.rows, of: site).report() }
        invocation.say(result.summary(of: site) + ["Checked \(result.pageCount.counted("page")) and found no error."])
    }
}

extension Flag {
    static let drafts = Flag("drafts", help: "include the pages that say 'draft: true'")
}
