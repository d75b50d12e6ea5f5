import Ledger
import Pages
import Preview
import Publishing
import Site
import Support

/// Builds into memory, reading the database again only when something that its rows depend on has changed.
final class PreviewBuilder {
    private let invocation: Invocation
    private var known:
        (result: BuildResult, files: [String: [UInt8]], stamps: FileStamps, today: Day)?
    private var keys: SiteKeys?
    private(set) var watched: [Path]

    init(_ invocation: Invocation) {
        self.invocation = invocation
        let site = try? invocation.site(log: DiagnosticLog())
        watched = site.map { $0.dataFiles + $0.sourceFolders } ?? [invocation.settingsFile]
    }

    func build() -> PreviewOutcome {
        let log = DiagnosticLog()
        let memory = MemorySite(after: known?.files ?? [:])

        log.attempt {
            let site = try invocation.site(log: log)
            watched = site.dataFiles + site.sourceFolders
            let stamps = FileStamps(of: site.dataFiles)
            let earlier = known.flatMap {
                $0.stamps == stamps && $0.today == site.today ? $0.result : nil
            }
            keys =
                try !site.settings.publishing.isEncrypted
                ? nil
                : keys
                    ?? invocation.passphrase(for: site).map {
                        try SiteKeys(passphrase: $0, salt: nil)
                    }
            let result = try site.build(into: memory, keys: keys, after: earlier)
            known = (result, memory.files, stamps, site.today)
            invocation.say(
                (earlier == nil ? result.summary(of: site) : []) + [
                    "Built \(result.pageCount.counted("page"))."
                ])
        }
        invocation.environment.messages.tell(log.text(includingAdvice: !invocation.has("quiet")))
        return log.hasErrors ? .failure(log.text(includingAdvice: false)) : .site(memory.files)
    }
}
