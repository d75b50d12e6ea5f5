import Support

/// Finds the SQLite file behind a path, or says what the file is instead.
package enum DatabaseFile {
    /// Enough to hold SQLite's header, and to tell what another file is.
    private static let startLength = 512
    /// What Actual Budget calls the database in its exports.
    private static let zippedName = "db.sqlite"

    /// Calls `work` with the file itself, or with the database unpacked from a zip. An empty file
    /// is an empty database. SQLite's errors become diagnostics about `name`.
    package static func open<Result>(
        _ path: Path, named name: String, _ work: (Path) throws -> Result
    ) throws -> Result {
        guard path.isFile else { throw missing(path, named: name) }
        let start = try path.read(upTo: startLength)
        return try explainingErrors(of: name) {
            if start.isEmpty || FileSignature.sqlite.begins(start) {
                guard !endsInsideAPage(path, start: start) else { throw SQLiteError.cutOff }
                return try work(path)
            }
            guard FileSignature.zip.begins(start) else {
                throw OtherFile(start: start, path: path).diagnostic(named: name)
            }
            let database = try unzipped(path, named: name)
            return try Path.withTemporaryFolder { folder in
                let copy = folder / zippedName
                try copy.create(database)
                return try work(copy)
            }
        }
    }

    /// Like `open`, but a GnuCash book in XML counts too: `work` is given a copy of it in SQLite.
    static func openToRead<Result>(
        _ path: Path, named name: String, _ work: (Path) throws -> Result
    ) throws -> Result {
        guard path.isFile, let book = try xmlBook(at: path, named: name) else {
            return try open(path, named: name, work)
        }
        return try explainingErrors(of: name) {
            try Path.withTemporaryFolder { folder in
                let copy = folder / "book.sqlite"
                try GnuCashXML.copy(book, named: name, to: copy)
                return try work(copy)
            }
        }
    }

    /// Whether the file is one that only `openToRead` can make a database of.
    package static func mayBeXMLBook(_ path: Path) throws -> Bool {
        let start = try path.read(upTo: startLength)
        return FileSignature.gzip.begins(start) || GnuCashXML.recognises(start)
    }

    /// Nil if the file is something else.
    private static func xmlBook(at path: Path, named name: String) throws -> [UInt8]? {
        guard try mayBeXMLBook(path) else { return nil }
        let limit = Limits.unpackedBytes
        let bytes = try path.read(upTo: limit + 1)
        guard bytes.count <= limit else {
            throw Diagnostic("\(name) is larger than the limit of \(Limits.megabytes(limit))")
        }
        let xml =
            FileSignature.gzip.begins(bytes) ? try ZipArchive.gunzipped(bytes, named: name) : bytes
        return GnuCashXML.recognises(xml) ? xml : nil
    }

    /// Runs `work`, and turns an error of SQLite's into a diagnostic about `name`.
    package static func explainingErrors<Result>(
        of name: String, _ work: () throws -> Result
    ) throws -> Result {
        do {
            return try work()
        } catch let error as SQLiteError {
            throw explanation(of: error, in: name)
        }
    }

    private static func explanation(of error: SQLiteError, in name: String) -> Diagnostic {
        if error.isUnreadableSchema {
            let version = Connection.libraryVersion
            return Diagnostic(
                "\(name) is damaged, or needs a newer SQLite than \(version) (\(error.message))",
                hint: "if its own program opens it, upgrade SQLite or drop that entry from a copy")
        }
        if error.isDamage {
            return Diagnostic(
                "\(name) is damaged or cut off (\(error.message))",
                hint: "copy it again with its -wal while its program is closed, or restore a backup"
            )
        }
        let wait = "another program is writing to it: wait or close that program, and try again"
        return Diagnostic("\(name): \(error.message)", hint: error.isLock ? wait : nil)
    }

    /// The database of an export from Actual Budget, which may have been zipped again in a folder.
    private static func unzipped(_ path: Path, named name: String) throws -> [UInt8] {
        let databases = try ZipArchive.files(in: path.read(), named: name) { entry in
            Path.split(entry).last == zippedName
        }
        if let atTheTop = databases[zippedName] { return atTheTop }
        guard let nested = databases.values.first else {
            throw Diagnostic(
                """
                \(name) is a zip file that holds no \(zippedName), \
                so it is not an export from Actual Budget
                """,
                hint: "if it is a spreadsheet, run: expense-site import \(name) --account NAME")
        }
        guard databases.count == 1 else {
            let entries = databases.keys.sorted().map(\.quoted).joined(separator: ", ")
            throw Diagnostic(
                "\(name) holds several databases: \(entries)",
                hint: "unpack it and name one of them")
        }
        return nested
    }

    /// SQLite reads the missing end of a page as zeros, and so may give empty rows without a word.
    /// While a journal or a log lies beside the file, a writer may be in the middle of a page.
    private static func endsInsideAPage(_ path: Path, start: [UInt8]) -> Bool {
        guard let pageSize = SQLiteHeader(bytes: start).pageSize, let size = path.status()?.size
        else { return false }
        return !size.isMultiple(of: pageSize)
            && !["-wal", "-journal"].contains { path.resolved.adding(suffix: $0).exists }
    }

    private static func missing(_ path: Path, named name: String) -> Diagnostic {
        if path.exists {
            return Diagnostic("\(name) is not a file", hint: "name the database file itself")
        }
        // A folder that cannot be listed only costs the offer of a name.
        let neighbours = (try? path.parent.children()) ?? []
        let offer = Spelling.nearest(to: path.name, among: neighbours).map(Spelling.offer)
        let waysToStart = """
            name yours with --database FILE, or make one:
              expense-site import STATEMENT.csv --account NAME
              expense-site init --demo
            """
        return Diagnostic("there is no database at \(name)", hint: offer ?? waysToStart)
    }
}
