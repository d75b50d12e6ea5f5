import Ledger
import Preview
import Publishing
import Site
import Support

/// Builds into memory, again and again. It reads the database anew only when something that the
/// rows depend on has changed.
final class PreviewBuilder {
    private struct FinishedBuild {
        let result: BuildResult
        let files: [String: [UInt8]]
        let dataStamps: FileStamps
        let today: Day
    }

    /// What the next build depends on, as far as the last readable settings tell.
    private(set) var watched: [Path]

    private let invocation: Invocation
    private let loader: SiteLoader
    private var last: FinishedBuild?
    /// Kept, so that the passphrase is asked for once and an open page stays unlocked.
    private var keys: SiteKeys?

    init(_ invocation: Invocation, includesDrafts: Bool) {
        self.invocation = invocation
        loader = SiteLoader(invocation, includesDrafts: includesDrafts)
        // Faults in the settings are for the first build to report.
        if let site = try? loader.load(log: DiagnosticLog()) {
            watched = Self.sources(of: site)
        } else {
            watched = [loader.settingsFile]
        }
    }

    /// Prints the build's messages as well.
    func build() -> PreviewOutcome {
        let log = DiagnosticLog()
        let files = log.attempt { try log.failingOnErrors(buildFiles) }
        invocation.environment.messages.tell(log.text(includingAdvice: !invocation.isQuiet))
        guard let files else { return .failure(log.text(includingAdvice: false)) }
        return .site(files)
    }

    private func buildFiles(log: DiagnosticLog) throws -> [String: [UInt8]] {
        let site = try loader.load(log: log)
        watched = Self.sources(of: site)
        let dataStamps = FileStamps(of: site.dataFiles)
        let hasSameRows = last?.dataStamps == dataStamps && last?.today == site.today
        try updateKeys(for: site)

        let memory = MemorySite(after: last?.files ?? [:])
        let earlier = hasSameRows ? last?.result : nil
        let result = try Pipeline(site).run(to: WholeSite(into: memory, keys: keys), after: earlier)
        let files = memory.files
        last = FinishedBuild(
            result: result, files: files, dataStamps: dataStamps, today: site.today)

        if !hasSameRows { invocation.say(BuildSummary(of: result, site: site).lines) }
        invocation.say(["Built \(result.pageCount.counted("page"))."])
        return files
    }

    private func updateKeys(for site: Site) throws {
        if !site.settings.publishing.isEncrypted {
            keys = nil
        } else if keys == nil {
            let passphrase = try PassphraseSource(invocation.environment).passphrase(for: site)
            keys = try passphrase.map { try SiteKeys(passphrase: $0, salt: nil) }
        }
    }

    private static func sources(of site: Site) -> [Path] { site.dataFiles + site.sourceFolders }
}
