import Ledger
import Pages
import Support

/// Everything that a build reads but the rows. A fault is logged and reading goes on, so that the
/// sound pages can still be checked against the rows in the same run.
struct SiteSources: Sendable {
    /// Apart from the site's, so that the order of messages does not depend on the threads.
    let log = DiagnosticLog()
    /// Nil if the catalogue is faulty, and then nothing else is read.
    let words: Words?
    /// Drafts included.
    private(set) var pages: [PageDefinition] = []
    private(set) var arePagesSound = false
    /// Nil if it is faulty.
    private(set) var theme: Theme?
    /// For the likeliest currency, since only the rows may settle that and learning a locale is
    /// slow.
    let formats: Formats

    /// `formats` are those of an earlier build, if there was one.
    init(of site: Site, formats: Formats?) {
        let settings = site.settings
        self.formats =
            formats ?? settings.formats(in: settings.currency ?? .usd)
        words = log.attempt { [log] in
            try Words(site.catalogue ?? BuiltInFiles.words(in: settings.language ?? .en)).replacing(
                settings.words, log: log)
        }
        guard let words else { return }

        do {
            try log.failingOnErrors { log in
                pages = try SourceReader(site: site, words: words, log: log).pages()
            }
            arePagesSound = true
        } catch {
            log.report(error: error)
        }
        theme = log.attempt {
            try log.failingOnErrors { log in
                try SourceReader(site: site, words: words, log: log).theme(for: pages)
            }
        }
    }
}
