import Foundation
import Support

/// What earlier builds left in an output folder, going by its manifest. It decides what a new build
/// may replace or remove: those files, and nothing of the user's.
struct FormerSite: Sendable {
    /// Paths from the top of the folder.
    let files: Set<String>
    /// Set if the site is encrypted.
    let salt: [UInt8]?

    private let folder: Path
    /// What messages call the folder.
    private let name: String

    /// A folder with no manifest holds no site. Throws if the manifest is unreadable or another
    /// owner's.
    init(in folder: Path, named name: String, owner: String) throws {
        self.folder = folder
        self.name = name
        let file = folder / Manifest.fileName
        guard file.exists else {
            files = []
            salt = nil
            return
        }
        let manifest = try Manifest(bytes: file.read(), named: "\(name)/\(Manifest.fileName)")
        guard manifest.owner == owner else {
            throw Diagnostic(
                "\(name) holds a site that another settings file wrote",
                hint: """
                    give each site its own 'output'; if the settings were only renamed or moved, \
                    or that site is no longer wanted, delete the folder
                    """)
        }
        files = Set(manifest.files)
        salt = manifest.salt.map(Array.init)
    }

    /// Throws if writing `path` would replace a file that no build wrote, or go through a symbolic
    /// link.
    func checkMayWrite(_ path: String) throws {
        let parts = Path.split(path)
        for depth in parts.indices {
            let step = parts[...depth].joined(separator: "/")
            guard let kind = (folder / step).status(followingLinks: false)?.kind else { return }
            let isFolderOnTheWay = kind == .folder && depth < parts.count - 1
            if isFolderOnTheWay { continue }

            // What stands here has to go, which it may if builds wrote all of it.
            let occupants = kind == .folder ? try everyFile(below: step) : [step]
            if occupants.allSatisfy(wasWrittenByBuild) { return }
            let obstacle = kind == .link ? "a symbolic link" : "in the way"
            throw Diagnostic(
                "\(name)/\(step) is \(obstacle) and no build wrote it, so it is left alone",
                hint: "move it away or choose another output folder")
        }
    }

    /// False for one of `files` if a folder has taken its place, or if a symbolic link on the way leads
    /// elsewhere.
    func mayRemove(_ path: String) -> Bool {
        let file = folder / path
        let isBehindLink = file.parent.resolved != (folder.resolved / path).parent
        return !isBehindLink && file.status(followingLinks: false)?.kind != .folder
    }

    private func everyFile(below path: String) throws -> [String] {
        try (folder / path).files(includingHidden: true).map { "\(path)/\($0)" }
    }

    private func wasWrittenByBuild(_ path: String) -> Bool {
        if files.contains(path) { return true }
        // On a disk that ignores letter case, a page that was renamed only in case is still ours.
        return files.contains { listed in
            listed.lowercased() == path.lowercased()
                && (folder / listed).status() == (folder / path).status()
        }
    }
}
