import Support

/// Reads a database as it is at one moment, leaving it and its `-wal` byte for byte as they were.
package struct Snapshot {
    private static let attempts = 5
    /// How the journal of a write to several databases ends, after a path.
    private static let superJournalMark: [UInt8] = [0xD9, 0xD5, 0x05, 0xF9, 0x20, 0xA1, 0x63, 0xD7]

    private let path: Path

    package init(of path: Path) {
        self.path = path.resolved
    }

    private var journal: Path { path.adding(suffix: "-journal") }
    private var writeAheadLog: Path { path.adding(suffix: "-wal") }
    private var parts: [Path] { [path, writeAheadLog, journal] }

    /// Whether the database is in WAL mode and has no `-wal` beside it.
    package func lacksItsLog() throws -> Bool {
        guard !writeAheadLog.exists else { return false }
        return SQLiteHeader(bytes: try path.read(upTo: SQLiteHeader.length)).isInWALMode
    }

    /// Runs `work` in one read transaction. It runs again if another program wrote meanwhile, and
    /// after a few such attempts this throws.
    package func read<Result>(_ work: (Connection) throws -> Result) throws -> Result {
        for _ in 0..<Self.attempts {
            if let result = try attempt(work) { return result }
        }
        throw Diagnostic(
            "\(path.string) keeps changing while it is read",
            hint: "close the program that writes it")
    }

    /// Nil if the files changed while they were read without a lock.
    private func attempt<Result>(_ work: (Connection) throws -> Result) throws -> Result? {
        // An ordinary read of such a database would leave an empty -wal and a -shm behind.
        if try lacksItsLog() {
            return try ifUnchanged { try transaction(on: path, access: .readUnlocked, work) }
        }
        do {
            return try transaction(on: path, access: .read, work)
        } catch let error as SQLiteError where error.needsWriteAccess {
            return try readCopy(work)
        }
    }

    /// Lets SQLite recover a copy. Nil if the files changed while they were copied.
    private func readCopy<Result>(_ work: (Connection) throws -> Result) throws -> Result? {
        try Path.withTemporaryFolder { folder -> Result? in
            guard let copy = try ifUnchanged({ try copyParts(to: folder) }) else { return nil }
            return try transaction(on: copy, access: .write, work)
        }
    }

    /// Returns the copy of the database itself.
    private func copyParts(to folder: Path) throws -> Path {
        for part in parts where part.exists {
            let bytes = try part.read()
            if part == journal { try checkNamesNoOtherFile(journal: bytes) }
            try (folder / part.name).create(bytes)
        }
        return folder / path.name
    }

    /// Rolling back a journal that ends with a path, even in a copy, deletes the file at that path.
    private func checkNamesNoOtherFile(journal bytes: [UInt8]) throws {
        let mark = Self.superJournalMark
        guard bytes.suffix(mark.count).elementsEqual(mark) else { return }
        throw Diagnostic(
            "\(journal.string) holds an unfinished write to several databases",
            hint: "open the database once in the program that made it, and close it")
    }

    /// Nil if the files changed while `work` ran, even if it threw, as the change may be the cause.
    private func ifUnchanged<Result>(_ work: () throws -> Result) throws -> Result? {
        let before = parts.map { $0.status() }
        let outcome = Swift.Result(catching: work)
        let after = parts.map { $0.status() }
        guard before == after else { return nil }
        return try outcome.get()
    }

    private func transaction<Result>(
        on file: Path, access: Connection.Access, _ work: (Connection) throws -> Result
    ) throws -> Result {
        let connection = try Connection(file, access: access)
        connection.limitWork(forDatabaseOf: parts.compactMap { $0.status()?.size }.reduce(0, +))
        // The first read fixes the moment and does any recovery. Only then is writing forbidden.
        try connection.execute("BEGIN; SELECT count(*) FROM sqlite_master; PRAGMA query_only = ON")
        return try work(connection)
    }
}
