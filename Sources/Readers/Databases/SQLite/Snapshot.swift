import Support

/// Reads a database as it is at one moment, leaving it and its `-wal` byte for byte as they were.
package struct Snapshot {
    private static let attempts = 5
    private let path: Path

    package init(of path: Path) {
        self.path = path.resolved
    }

    private var journal: Path { path.adding(suffix: "-journal") }
    private var parts: [Path] { [path, path.adding(suffix: "-wal"), journal] }

    /// Whether the database is in WAL mode and has no `-wal` beside it.
    package func lacksItsLog() throws -> Bool {
        try !path.adding(suffix: "-wal").exists && path.read(upTo: 20).last == 2
    }

    /// Runs `work` in one read transaction. It may run again if another program wrote meanwhile.
    package func read<Result>(_ work: (Connection) throws -> Result) throws -> Result {
        for _ in 0..<Self.attempts {
            // An ordinary read of such a database would leave an empty -wal and a -shm behind.
            if try lacksItsLog() {
                if let result = try ifUnchanged({ try transaction(path, .readUnlocked, work) }) {
                    return result
                }
                continue
            }
            do {
                return try transaction(path, .read, work)
            } catch let error as SQLiteError where error.needsWriteAccess {
                if let result = try readCopy(work) { return result }
            }
        }
        throw Diagnostic(
            "\(path.string) keeps changing while it is read",
            hint: "close the program that writes it")
    }

    /// Lets SQLite recover a copy. Nil if the files changed while they were copied.
    private func readCopy<Result>(_ work: (Connection) throws -> Result) throws -> Result? {
        try Path.withTemporaryFolder { folder in
            let copied: Void? = try ifUnchanged {
                for part in parts where part.exists {
                    let bytes = try part.read()
                    if part == journal { try checkNamesNoOtherFile(journal: bytes) }
                    try (folder / part.name).create(bytes)
                }
            }
            return try copied.map { try transaction(folder / path.name, .write, work) }
        }
    }

    /// The journal of a write to several databases ends with a path and this mark, and rolling it back, even in a copy,
    /// deletes the file at that path.
    private func checkNamesNoOtherFile(journal bytes: [UInt8]) throws {
        guard bytes.suffix(8) == [0xD9, 0xD5, 0x05, 0xF9, 0x20, 0xA1, 0x63, 0xD7] else { return }
        throw Diagnostic(
            "\(journal.string) holds an unfinished write to several databases",
            hint: "open the database once in the program that made it, and close it")
    }

    private func ifUnchanged<Result>(_ work: () throws -> Result) throws -> Result? {
        let before = parts.map { $0.status() }
        let outcome = Swift.Result(catching: work)
        return parts.map { $0.status() } == before ? try outcome.get() : nil
    }

    private func transaction<Result>(
        _ file: Path, _ access: Connection.Access, _ work: (Connection) throws -> Result
    )
        throws -> Result
    {
        let connection = try Connection(file, access: access)
        try connection.execute("BEGIN; SELECT count(*) FROM sqlite_master; PRAGMA query_only = ON")
        return try work(connection)
    }
}
