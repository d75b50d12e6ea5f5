import Ledger
import Pages
import Publishing
import Support

extension Site {
    /// Builds into the output folder, encrypted if there is a `passphrase`.
    package func buildIntoOutput(passphrase: Passphrase?) throws -> (
        result: BuildResult, changes: OutputFolder.Changes
    ) {
        try checkOutputFolder()
        let name = name(of: settings.output)
        let outcome = try OutputFolder.replace(settings.output, named: name, owner: owner) {
            folder in
            // The folder keeps the salt, so that the names of its pages stay the same from build to build.
            let keys = try passphrase.map { passphrase in
                try stages.run("deriving keys") {
                    try SiteKeys(passphrase: passphrase, salt: folder.formerSalt)
                }
            }
            folder.keep(salt: keys?.salt)
            return (
                build: try build(into: folder, keys: keys),
                wasReadable: folder.heldSite && folder.formerSalt == nil
            )
        }
        if passphrase != nil, outcome.result.wasReadable {
            log.warn(
                "\(name) held a readable site until now",
                hint:
                    "its pages are gone from there, but old copies, caches and git history still hold them"
            )
        }
        return (outcome.result.build, outcome.changes)
    }

    /// Throws if the output folder overlaps the site's sources, or holds another site.
    package func checkOutputFolder() throws {
        let output = settings.output.resolved
        if let source = (dataFiles + sourceFolders).first(where: { output.contains($0.resolved) })
            ?? sourceFolders.first(where: { $0.resolved.contains(output) })
        {
            throw Diagnostic(
                "the output folder \(name(of: settings.output).quoted) overlaps \(name(of: source)), which is one of the site's sources",
                hint: "give the output a folder of its own, such as public")
        }
        _ = try OutputFolder(settings.output, name: name(of: settings.output), owner: owner)
    }

    /// Identifies the settings file to the output folder, wherever the two are moved together.
    private var owner: String {
        Array(
            (settings.file.parent.resolved / settings.file.name).relative(
                to: settings.output.resolved
            ).utf8
        )
        .fingerprint
    }
}
