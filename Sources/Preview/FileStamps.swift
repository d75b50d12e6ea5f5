import Support

/// What some files and folders look like from outside. It changes when one is written, replaced,
/// added or removed.
package struct FileStamps: Equatable, Sendable {
    private static let logSuffix = "-wal"
    private static let logIndexSuffix = "-shm"
    /// Where SQLite's index of its log counts the committed frames.
    private static let frameCountBytes = 16..<20

    private var statuses: [Path: Path.Status] = [:]
    private var committedFrames: [Path: [UInt8]] = [:]

    /// A path that is missing or unreadable has no stamp, so its coming is a change too.
    package init(of paths: [Path]) {
        for file in paths.flatMap(Self.files(at:)) {
            statuses[file] = file.status()
        }
        for log in paths where log.name.hasSuffix(Self.logSuffix) {
            guard let status = statuses[log] else { continue }
            if status.size == 0 {
                // Reading a database may make an empty log beside it, which is no change.
                statuses[log] = nil
            } else {
                committedFrames[log] = Self.committedFrameCount(of: log)
            }
        }
    }

    private static func files(at path: Path) -> [Path] {
        guard path.isFolder else { return [path] }
        let names = (try? path.files()) ?? []
        return names.map { path / $0 }
    }

    /// SQLite writes a commit to its log first, and readers see it only once this count in the
    /// index follows. That file is changed through memory, so its time does not tell.
    private static func committedFrameCount(of log: Path) -> [UInt8]? {
        let index = Path(log.string.dropLast(logSuffix.count) + logIndexSuffix)
        guard let header = try? index.read(upTo: frameCountBytes.upperBound) else { return nil }
        return Array(header.dropFirst(frameCountBytes.lowerBound))
    }
}
