import Publishing
import Site
import Support

/// `build`: the site, into its output folder.
struct BuildCommand: Command {
    let name = "build"
    let summary = "Write the site"
    let examples = [
        "expense-site build",
        "expense-site build --database ~/money.sqlite --output ~/site",
    ]

    let output = PathFlag("output", "DIR", help: "where to write it (default: public)")
    let drafts = Switch.drafts
    let timings = Switch("timings", help: "say how long each stage took")

    func run(_ invocation: Invocation) throws {
        let loader = SiteLoader(
            invocation, output: invocation[output], includesDrafts: invocation[drafts])
        let site = try loader.load()
        let passphrase = try PassphraseSource(invocation.environment).passphrase(for: site)

        let start = ContinuousClock.now
        let progress = ProgressLine(invocation) { site.stages.current }
        let built = try progress.show { try SiteOutput(of: site).build(passphrase: passphrase) }
        if invocation[timings] {
            let table = timingTable(of: site.stages, total: ContinuousClock.now - start)
            invocation.environment.messages.tell(table.lines.map { $0 + "\n" }.joined())
        }

        invocation.say(BuildSummary(of: built.build, site: site).lines)
        let pages = built.build.pageCount.counted("page")
        let folder = site.name(of: site.settings.output)
        invocation.say(["Wrote \(pages) to \(folder): \(fileCounts(of: built.changes))."])
    }

    private func fileCounts(of changes: OutputFolder.Changes) -> String {
        """
        \(changes.written.counted("file")) written, \
        \(changes.unchanged.withSeparators) unchanged, \
        \(changes.removed.withSeparators) removed
        """
    }

    private func timingTable(of stages: Stages, total: Duration) -> TextTable {
        func row(_ name: String, _ time: Duration) -> [String] {
            [name, Int(time / .milliseconds(1)).withSeparators]
        }
        var rows: [[String]] = []
        var timeOutsideStages = total
        for stage in stages.finished {
            rows.append(row(stage.name, stage.time))
            timeOutsideStages -= stage.time
        }
        rows.append(row("updating the folder", timeOutsideStages))
        rows.append(row("in all", total))
        return TextTable(headings: ["stage", "ms"], rightAligned: ["ms"], rows: rows)
    }
}
