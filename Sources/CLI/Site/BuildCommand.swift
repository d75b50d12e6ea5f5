import Pages
import Publishing
import Site
import Support

extension Command {
    static let build = Command(
        name: "build", summary: "Write the site",
        examples: [
            "expense-site build", "expense-site build --database ~/money.sqlite --output ~/site",
        ],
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
            invocation.environment.messages.tell(
                timings(site.stages.finished, whole: ContinuousClock.now - start))
        }
        let files =
            "\(changes.written.counted("file")) written, \(changes.unchanged.withSeparators) unchanged, \(changes.removed.withSeparators) removed"
        invocation.say(
            result.summary(of: site) + [
                "Wrote \(result.pageCount.counted("page")) to \(site.name(of: site.settings.output)): \(files)."
            ])
    }

    private static func timings(_ stages: [(name: String, time: Duration)], whole: Duration)
        -> String
    {
        let all =
            stages + [
                ("updating the folder", stages.reduce(whole) { $0 - $1.time }), ("in all", whole),
            ]
        let rows = all.map { [$0.name, Int($0.time / .milliseconds(1)).withSeparators] }
        return TextTable(headings: ["stage", "ms"], rightAligned: ["ms"], rows: rows).lines.map {
            $0 + "\n"
        }.joined()
    }
}
