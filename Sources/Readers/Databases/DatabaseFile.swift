import Support

/// Finds the SQLite file behind a path, or says what the file is instead.
package enum DatabaseFile {
    static let sqliteHeader = Array("SQLite format 3\0".utf8)

    /// Calls `work` with the file itself, or with the database unpacked from a zip. SQLite's errors become diagnostics.
    package static func open<Result>(
        _ path: Path, named name: String, _ work: (Path) throws -> Result
    ) throws -> Result {
        guard path.isFile else { throw missing(path, named: name) }
        let start = try path.read(upTo: 512)
        return try explainingErrors(of: name) {
            if start.isEmpty || start.starts(with: sqliteHeader) {
                guard !endsInsideAPage(path, header: start) else { throw SQLiteError.cutOff }
                return try work(path)
            }
            guard start.starts(with: ZipArchive.signature) else {
                throw OtherFile.diagnostic(start: start, path: path, named: name)
            }
            let database = try unzipped(path, named: name)
            return try Path.withTemporaryFolder { folder in
                try (folder / "db.sqlite").create(database)
                return try work(folder / "db.sqlite")
            }
        }
    }

    package static func explainingErrors<Result>(of name: String, _ work: () throws -> Result)
        throws -> Result
    {
        do {
            return try work()
        } catch let error as SQLiteError {
            if error.isUnreadableSchema {
                throw Diagnostic(
                    "\(name) is damaged, or needs a newer SQLite than \(Connection.libraryVersion) (\(error.message))",
                    hint:
                        "if its own program opens it, upgrade SQLite or drop that entry from a copy"
                )
            }
            if error.isDamage {
                throw Diagnostic(
                    "\(name) is damaged or cut off (\(error.message))",
                    hint:
                        "copy it again with its -wal while its program is closed, or restore a backup"
                )
            }
            let hint =
                error.isLock
                ? "another program is writing to it: wait or close that program, and try again"
                : nil
            throw Diagnostic("\(name): \(error.message)", hint: hint)
        }
    }

    /// The `db.sqlite` of an export from Actual Budget, which may have been zipped again inside a folder.
    private static func unzipped(_ path: Path, named name: String) throws -> [UInt8] {
        let files = try ZipArchive.files(in: path.read(), named: name) {
            Path.split($0).last == "db.sqlite"
        }
        if let database = files["db.sqlite"] ?? (files.count == 1 ? files.first?.value : nil) {
            return database
        }
        guard files.isEmpty else {
            throw Diagnostic(
                "\(name) holds several databases: \(files.keys.sorted().map(\.quoted).joined(separator: ", "))",
                hint: "unpack it and name one of them")
        }
        throw Diagnostic(
            "\(name) is a zip file that holds no db.sqlite, so it is not an export from Actual Budget",
            hint: "if it is a spreadsheet, run: expense-site import \(name) --account NAME")
    }

    /// SQLite reads the missing end of a page as zeros, and so may give empty rows without a word.
    /// While a journal or a log lies beside the file, a writer may be in the middle of a page.
    private static func endsInsideAPage(_ path: Path, header: [UInt8]) -> Bool {
        guard header.count >= 18, let size = path.status()?.size else { return false }
        let pageSize = Int(header[16]) << 8 | Int(header[17]) << 16
        return pageSize > 0 && size % pageSize != 0
            && !["-wal", "-journal"].contains { path.resolved.adding(suffix: $0).exists }
    }

    private static func missing(_ path: Path, named name: String) -> Diagnostic {
        if path.exists {
            return Diagnostic("\(name) is not a file", hint: "name the database file itself")
        }
        let nearest = Spelling.nearest(to: path.name, among: (try? path.parent.children()) ?? [])
        return Diagnostic(
            "there is no database at \(name)",
            hint: nearest.map(Spelling.offer) ?? """
                name yours with --database FILE, or make one:
                  expense-site import STATEMENT.csv --account NAME
                  expense-site init --demo
                """)
    }

}
