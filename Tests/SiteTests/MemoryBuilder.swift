import Ledger
import Publishing
import Site
import Support

@testable import TestSupport

/// Builds a sandbox's site in this process, each time after the build before, as the preview does.
final class MemoryBuilder {
    private let sandbox: Sandbox
    private var earlier: BuildResult?
    private var files: [String: [UInt8]] = [:]
    /// In place of the English words.
    var catalogue: SourceFile?
    var keys: SiteKeys?

    init(_ sandbox: Sandbox) {
        self.sandbox = sandbox
    }

    /// The text of every file, by its path.
    @discardableResult
    func build() throws -> [String: String] {
        let log = DiagnosticLog()
        let file = sandbox.folder / Settings.fileName
        let settings =
            file.exists
            ? try SettingsReader.read(file, from: sandbox.folder, home: nil, log: log)
            : Settings(defaultsFor: file)
        var site = Site(
            settings: settings, today: TestRows.today, zone: .gmt, workingFolder: sandbox.folder,
            log: log)
        if let catalogue { site.catalogue = catalogue }

        let memory = MemorySite(after: files)
        earlier = log.attempt {
            try Pipeline(site).run(to: WholeSite(into: memory, keys: keys), after: earlier)
        }
        guard earlier != nil else { throw Diagnostic(log.text()) }
        files = memory.files
        return files.mapValues { String(decoding: $0, as: UTF8.self) }
    }

    /// How many rows the pages that the last build rendered list.
    var renderedRowCount: Int? { earlier?.exposure.rowCount }
}
