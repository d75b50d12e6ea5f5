import Foundation
import Support

/// Where a new store is written until it is whole: beside it, so that its rows stay on the disk that
/// was chosen for them and need no copying. Each command has a folder of its own.
struct DraftFolders {
    private let store: Path
    /// The nearest folder that exists, since a command that fails must leave none behind.
    private let home: Path

    private var prefix: String { ".\(store.name)-draft-" }

    init(beside store: Path) {
        self.store = store
        var home = store.parent.resolved
        while !home.exists { home = home.parent }
        self.home = home
    }

    func makeOne() throws -> Path {
        let folder = home / (prefix + UUID().uuidString)
        try folder.createFolder(for: store)
        return folder
    }

    /// Once the store is there no draft is of use, be it that of a command which was killed. One that
    /// cannot be removed does no harm.
    func removeAll() {
        for name in (try? home.children()) ?? [] where name.hasPrefix(prefix) {
            try? (home / name).remove()
        }
    }
}
