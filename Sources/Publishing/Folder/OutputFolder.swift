import Support
import Synchronization

/// Replaces the site in a folder. New files wait in a staging folder until all of them have been
/// written, so a build that fails leaves the last site as it was. A file whose bytes are the same
/// is not touched.
package final class OutputFolder: SiteSink {
    /// How many files a build changed.
    package struct Changes: Sendable {
        package let written: Int
        package let unchanged: Int
        package let removed: Int
    }

    /// What a build returned, and what it did to the folder.
    package struct Outcome<Result> {
        package let result: Result
        package let changes: Changes
    }

    /// The site that is being built.
    private struct NewSite {
        var paths: Set<String> = []
        /// Those whose contents change.
        var stagedPaths: Set<String> = []
        var stagedPathsInLowerCase: Set<String> = []
        var stagedFolders: Set<Path> = []
        var salt: [UInt8]?
    }

    /// Without this file, GitHub Pages leaves out every name that starts with an underscore.
    private static let noJekyll = ".nojekyll"

    private let folder: Path
    private let owner: String
    private let former: FormerSite
    private let newSite = Mutex(NewSite())

    /// Inside the folder, so that it is on the same disk and its files can be renamed into place.
    private var staging: Path { folder / ".expense-site-staging" }
    private var stagedSite: Path { staging / "site" }

    /// Runs `build` and, if it succeeds, puts its files in place. Another build into the folder
    /// waits for this one. `owner` identifies the settings file, and `name` is what messages call
    /// the folder.
    package static func replace<Result>(
        _ folder: Path, named name: String, owner: String,
        with build: (OutputFolder) throws -> Result
    ) throws -> Outcome<Result> {
        let isNew = !folder.exists
        try folder.createFolder()
        return try FolderLock.holding(folder) {
            let output = try OutputFolder(folder, name: name, owner: owner)
            defer {
                try? output.staging.remove()
                if isNew { folder.removeIfEmptyFolder() }
            }
            // A build that was killed may have left one.
            try output.staging.remove()
            try output.staging.createFolder()
            let result = try build(output)
            return Outcome(result: result, changes: try output.commit())
        }
    }

    /// Throws if the folder's manifest is unreadable or another site's. Changes nothing.
    package init(_ folder: Path, name: String, owner: String) throws {
        self.folder = folder
        self.owner = owner
        former = try FormerSite(in: folder, named: name, owner: owner)
    }

    /// Whether an earlier build left a site here.
    package var heldSite: Bool { !former.files.isEmpty }

    /// The salt of the site that is there now, if that is encrypted.
    package var formerSalt: [UInt8]? { former.salt }

    // MARK: Staging

    /// Records the new site's salt, or that it has none.
    package func record(salt: [UInt8]?) { newSite.withLock { $0.salt = salt } }

    /// Throws if a file of the user's is in the way, or if the disk fails.
    package func write(_ bytes: [UInt8], to path: String) throws {
        newSite.withLock { _ = $0.paths.insert(path) }
        try former.checkMayWrite(path)
        if try alreadyHolds(bytes, at: path) { return }

        let file = stagedSite / path
        if !newSite.withLock({ $0.stagedFolders.contains(file.parent) }) {
            try file.parent.createFolder()
        }
        let isRepeated = newSite.withLock { site in
            site.stagedFolders.insert(file.parent)
            site.stagedPaths.insert(path)
            return !site.stagedPathsInLowerCase.insert(path.lowercased()).inserted
        }
        // A path may come twice, on some disks even in another letter case.
        if isRepeated, file.isFile { try file.remove() }
        try file.create(bytes)
    }

    package func isFree(_ path: String) -> Bool { (try? former.checkMayWrite(path)) != nil }

    private func alreadyHolds(_ bytes: [UInt8], at path: String) throws -> Bool {
        let file = folder / path
        guard let status = file.status(followingLinks: false) else { return false }
        guard status.kind == .file, status.size == bytes.count else { return false }
        return try file.read() == bytes
    }

    // MARK: Putting the new site in place

    private func commit() throws -> Changes {
        try addNoJekyll()
        let site = newSite.withLock { $0 }
        let stale = former.files.subtracting(site.paths)
        let isUpToDate = site.stagedPaths.isEmpty && site.paths == former.files
        if !isUpToDate { try install(site, removing: stale) }
        return Changes(
            written: site.stagedPaths.count,
            unchanged: site.paths.count - site.stagedPaths.count,
            removed: stale.count)
    }

    private func addNoJekyll() throws {
        let userHasOne = (folder / Self.noJekyll).exists && !former.files.contains(Self.noJekyll)
        let siteHasOne = newSite.withLock { $0.paths.contains(Self.noJekyll) }
        if !userHasOne, !siteHasOne { try write([], to: Self.noJekyll) }
    }

    private func install(_ site: NewSite, removing stale: Set<String>) throws {
        let bothSites = former.files.union(site.paths)
        let interimManifest = try stageManifest("both", files: bothSites, salt: former.salt)
        let finalManifest = try stageManifest("final", files: site.paths, salt: site.salt)
        let formerManifest = try stageManifest("former", files: former.files, salt: former.salt)

        // While old and new files are mixed the manifest lists both, so that a kill orphans none.
        let manifest = folder / Manifest.fileName
        try interimManifest.move(to: manifest)
        var moves = FileMoves(within: folder, settingAsideIn: staging)
        do {
            for path in stale.sorted() where former.mayRemove(path) {
                try moves.remove(folder / path)
            }
            var spellings: Set<String> = []
            for path in pathsToMove(site.stagedPaths) {
                // On a disk that ignores letter case, it has moved under its other spelling.
                let isRespelled = !spellings.insert(path.lowercased()).inserted
                if isRespelled, !(stagedSite / path).exists { continue }
                try moves.put(stagedSite / path, at: folder / path)
            }
            try finalManifest.move(to: manifest)
        } catch {
            try moves.undo()
            if heldSite { try formerManifest.move(to: manifest) } else { try manifest.remove() }
            throw error
        }
    }

    /// A top folder that is new is moved whole.
    private func pathsToMove(_ staged: Set<String>) -> [String] {
        Dictionary(grouping: staged) { Path.split($0).first ?? $0 }.flatMap { top, paths in
            (folder / top).status(followingLinks: false) == nil ? [top] : paths
        }.sorted()
    }

    private func stageManifest(_ name: String, files: Set<String>, salt: [UInt8]?) throws -> Path {
        let file = staging / name
        try file.create(Manifest(owner: owner, files: files, salt: salt).bytes())
        return file
    }
}
