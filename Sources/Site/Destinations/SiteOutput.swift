import Ledger
import Publishing
import Support

/// A site's output folder on disk.
package struct SiteOutput {
    package struct Outcome {
        package let build: BuildResult
        package let changes: OutputFolder.Changes
    }

    private let site: Site

    private var folder: Path { site.settings.output }
    private var name: String { site.name(of: folder) }

    package init(of site: Site) {
        self.site = site
    }

    /// Throws if the folder overlaps the site's sources, or holds another site. Changes nothing.
    package func check() throws {
        try site.sourceGuard.checkMayHoldSite(folder)
        _ = try OutputFolder(folder, name: name, owner: owner)
    }

    /// Builds the site in place of the one that is there, encrypted if there is a `passphrase`.
    package func build(passphrase: Passphrase?) throws -> Outcome {
        try check()
        var wasReadable = false
        let replacement = try OutputFolder.replace(folder, named: name, owner: owner) { output in
            wasReadable = output.heldSite && output.formerSalt == nil
            // The folder keeps the salt, so that the names of its pages stay from build to build.
            let keys = try passphrase.map { passphrase in
                try site.stages.run("deriving keys") {
                    try SiteKeys(passphrase: passphrase, salt: output.formerSalt)
                }
            }
            output.record(salt: keys?.salt)
            return try Pipeline(site).run(to: WholeSite(into: output, keys: keys))
        }
        if passphrase != nil, wasReadable {
            site.log.warn(
                "\(name) held a readable site until now",
                hint: """
                    its pages are gone from there, but old copies, caches and git history still \
                    hold them
                    """)
        }
        return Outcome(build: replacement.result, changes: replacement.changes)
    }

    /// Identifies the settings file to the folder, wherever the two are moved together.
    private var owner: String {
        let settingsFile = site.settings.file.parent.resolved / site.settings.file.name
        return Array(settingsFile.relative(to: folder.resolved).utf8).fingerprint
    }
}
