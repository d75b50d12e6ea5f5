import Support

/// What some files and folders look like from outside. It changes when one is written, replaced, added or removed.
package struct FileStamps: Equatable, Sendable {
    private var statuses: [Path: Path.Status] = [:]
    private var commits: [Path: [UInt8]] = [:]

    package init(of paths: [Path]) {
        for path in paths {
            let files = path.isFolder ? ((try? path.files()) ?? []).map { path / $0 } : [path]
            for file in files { statuses[file] = file.status() }
        }
        for log in paths where log.name.hasSuffix("-wal") {
            // Reading a database may make an empty log beside it, which is no change.
            if statuses[log]?.size == 0 { statuses[log] = nil }
            if statuses[log] != nil { commits[log] = Self.committedFrames(of: log) }
        }
    }

    /// SQLite writes a commit to its log first, and readers see it only once this count in the `-shm` follows.
    /// That file is changed through memory, so its time does not tell.
    private static func committedFrames(of log: Path) -> [UInt8]? {
        (try? Path(log.string.dropLast("wal".count) + "shm").read(upTo: 20)).map {
            Array($0.dropFirst(16))
        }
    }
}
