import Foundation
import Support
import Synchronization

/// Replaces the site in a folder. New files wait in a staging folder until all of them have been written, so a build
/// that fails leaves the last site as it was.
package final class OutputFolder: SiteSink {
    package struct Changes: Sendable {
        package let written: Int
        package let unchanged: Int
        package let removed: Int
    }

    private struct Staged {
        var paths: Set<String> = []
        /// The staged file for each path whose contents change.
        var files: [String: Path] = [:]
        var salt: [UInt8]?
    }

    private static let stagingName = ".expense-site-staging"
    private static let noJekyll = ".nojekyll"

    private let folder: Path
    private let name: String
    private let owner: String
    private let listed: Set<String>
    /// The salt of the site that is there now, if that is encrypted.
    package let formerSalt: [UInt8]?
    private let staged = Mutex(Staged())

    private var staging: Path { folder / Self.stagingName }

    /// Runs `build` and, if it succeeds, puts its files in place. Another build into the folder waits for this one.
    /// `owner` identifies the settings file, and `name` is what messages call the folder.
    package static func replace<Result>(
        _ folder: Path, named name: String, owner: String,
        with build: (OutputFolder) throws -> Result
    ) throws -> (result: Result, changes: Changes) {
        let isNew = !folder.exists
        try folder.createFolder()
        let lock = open(folder.string, O_RDONLY | O_CLOEXEC)
        guard lock >= 0 else { throw folder.failure(to: "open") }
        defer { close(lock) }
        while flock(lock, LOCK_EX) != 0, errno == EINTR {}

        let output = try OutputFolder(folder, name: name, owner: owner)
        defer {
            try? output.staging.remove()
            if isNew { folder.removeIfEmptyFolder() }
        }
        // A build that was killed may have left one.
        try output.staging.remove()
        try output.staging.createFolder()
        let result = try build(output)
        return (result, try output.commit())
    }

    /// Throws if the folder's manifest is unreadable or another site's. Changes nothing.
    package init(_ folder: Path, name: String, owner: String) throws {
        self.folder = folder
        self.name = name
        self.owner = owner
        let file = folder / Manifest.fileName
        let manifest =
            try file.exists
            ? Manifest(bytes: file.read(), named: "\(name)/\(Manifest.fileName)") : nil
        guard manifest?.owner ?? owner == owner else {
            throw Diagnostic(
                "\(name) holds a site that another settings file wrote",
                hint:
                    "give each site its own 'output'; if the settings were only renamed or moved, or that site is no longer wanted, delete the folder"
            )
        }
        listed = Set(manifest?.files ?? [])
        formerSalt = manifest?.salt.map(Array.init)
    }

    package var heldSite: Bool { !listed.isEmpty }

    /// Records the new site's salt, or that it has none.
    package func keep(salt: [UInt8]?) { staged.withLock { $0.salt = salt } }

    package func write(_ bytes: [UInt8], to path: String) throws {
        let number = staged.withLock { staged in
            staged.paths.insert(path)
            return staged.paths.count
        }
        try checkIsOurs(path)
        let current = (folder / path).status(followingLinks: false)
        if current?.kind == .file, current?.size == bytes.count, try (folder / path).read() == bytes
        {
            return
        }
        let file = staging / String(number)
        try file.create(bytes)
        staged.withLock { $0.files[path] = file }
    }

    /// Throws if writing `path` would replace a file that no build wrote, or go through a symbolic link.
    private func checkIsOurs(_ path: String) throws {
        let parts = Path.split(path)
        for depth in parts.indices {
            let step = parts[...depth].joined(separator: "/")
            guard let kind = (folder / step).status(followingLinks: false)?.kind else { return }
            if kind == .folder, depth < parts.count - 1 { continue }
            let occupants =
                kind == .folder
                ? try (folder / step).files(includingHidden: true).map { "\(step)/\($0)" } : [step]
            // On a disk that ignores letter case, a page that was renamed only in case is still ours.
            if occupants.allSatisfy({ own in listed.contains(own) || isListedInAnotherCase(own) }) {
                return
            }
            throw Diagnostic(
                "\(name)/\(step) is \(kind == .link ? "a symbolic link" : "in the way") and no build wrote it, so it is left alone",
                hint: "move it away or choose another output folder")
        }
    }

    private func isListedInAnotherCase(_ path: String) -> Bool {
        listed.contains {
            $0.lowercased() == path.lowercased()
                && (folder / $0).status() == (folder / path).status()
        }
    }

    private func commit() throws -> Changes {
        let hasOwnMarker = (folder / Self.noJekyll).exists && !listed.contains(Self.noJekyll)
        if !hasOwnMarker, staged.withLock({ !$0.paths.contains(Self.noJekyll) }) {
            try write([], to: Self.noJekyll)
        }
        let staged = staged.withLock { $0 }
        let stale = listed.subtracting(staged.paths)
        if !staged.files.isEmpty || !stale.isEmpty || !staged.paths.isSubset(of: listed) {
            // Everything that needs room on the disk comes before anything that changes the site.
            let (both, final) = (staging / "both", staging / "final")
            try both.create(
                Manifest(owner: owner, files: listed.union(staged.paths).sorted(), salt: formerSalt)
                    .bytes())
            try final.create(
                Manifest(owner: owner, files: staged.paths.sorted(), salt: staged.salt).bytes())
            for parent in Set(staged.files.keys.map { (folder / $0).parent })
            where !isBlocked(parent) {
                try parent.createFolder()
            }

            // While old and new files are mixed the manifest lists both, so that a kill orphans none.
            try both.move(to: folder / Manifest.fileName)
            for path in stale.sorted() { try remove(path) }
            for (path, file) in staged.files.sorted(by: { $0.key < $1.key }) {
                try (folder / path).parent.createFolder()
                // A file cannot be renamed over a folder, even one that holds nothing.
                _ = (folder / path).removeIfEmptyFolder()
                try file.move(to: folder / path)
            }
            try final.move(to: folder / Manifest.fileName)
        }
        return Changes(
            written: staged.files.count, unchanged: staged.paths.count - staged.files.count,
            removed: stale.count)
    }

    /// Whether a file stands where this folder, or one above it, belongs. It can only be a stale one.
    private func isBlocked(_ parent: Path) -> Bool {
        parent != folder && (parent.isFile || isBlocked(parent.parent))
    }

    /// Removes a listed file, and the folders that this leaves empty, unless a symbolic link leads elsewhere.
    private func remove(_ path: String) throws {
        let file = folder / path
        guard file.parent.resolved == (folder.resolved / path).parent,
            file.status(followingLinks: false)?.kind != .folder
        else { return }
        try file.remove()
        var parent = file.parent
        while parent != folder, parent.removeIfEmptyFolder() { parent = parent.parent }
    }
}
