import Files

/// What some files and folders look like from outside. It changes when one is written, replaced, added or removed.
package struct FileStamps: Equatable, Sendable {
    private var statuses: [Path: Path.Status] = [:]

    package init(of paths: [Path]) {
        for path in paths {
            let files = path.isFolder ? ((try? path.files()) ?? []).map { path / $0 } : [path]
            for file in files { statuses[file] = file.status() }
        }
        // Reading a database may make an empty log beside it, which is no change.
        statuses = statuses.filter { $0.value.size > 0 || !$0.key.name.hasSuffix("-wal") }
    }
}
