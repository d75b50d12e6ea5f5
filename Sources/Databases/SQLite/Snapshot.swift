import Diagnostics
import Files

/// Reads a database as it is at one moment, leaving it and its `-wal` byte for byte as they were.
struct Snapshot {
    private static let attempts = 5
    private let path: Path

    init(of path: Path) {
        self.path = path.resolved
    }

    private var parts: [Path] { ["", "-wal", "-journal"].map(path.adding(suffix:)) }

    /// Whether the database is in WAL mode and has no `-wal` beside it.
    func lacksItsLog() throws -> Bool {
        try !path.adding(suffix: "-wal").exists && path.read(upTo: 20).last == 2
    }

    /// Runs `work` in one read transaction. It may run again if another program wrote meanwhile.
    func read<Result>(_ work: (Connection) throws -> Result) throws -> Result {
        for _ in 0..<Self.attempts {
            // An ordinary read of such a database would leave an empty -wal and a -shm behind.
            if try lacksItsLog() {
                if let result = try ifUnchanged({ try transaction(path, .readUnlocked, work) }) { return result }
                continue
            }
            do {
                return try transaction(path, .read, work)
            } catch let error as SQLiteError where error.needsWriteAccess {
                let result = try Path.withTemporaryFolder { folder -> Result? in
                    let copied: Void? = try ifUnchanged {
                        for part in parts where part.exists { try (folder / part.name).create(part.read()) }
                    }
                    return try copied.map { try transaction(folder / path.name, .write, work) }
                }
                if let result { return result }
            }
        }
        throw Diagnostic("\(path.string) keeps changing while it is read", hint: "close the program that writes it")
    }

    private func ifUnchanged<Result>(_ work: () throws -> Result) throws -> Result? {
        let before = parts.map { $0.status() }
        let outcome = Swift.Result(catching: work)
        return parts.map { $0.status() } == before ? try outcome.get() : nil
    }

    private func transaction<Result>(_ file: Path, _ access: Connection.Access, _ work: (Connection) throws -> Result)
        throws -> Result
    {
        let connection = try Connection(file, access: access)
        try connection.execute("BEGIN; SELECT count(*) FROM sqlite_master; PRAGMA query_only = ON")
        return try work(connection)
    }
}
