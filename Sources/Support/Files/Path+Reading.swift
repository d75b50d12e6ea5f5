import Foundation

extension Path {
    /// The file's bytes, or the first `limit` of them. Anything but a plain file is an error, and
    /// is never waited for.
    package func read(upTo limit: Int? = nil) throws -> [UInt8] {
        // Without O_NONBLOCK, opening a named pipe waits for a writer.
        let descriptor = open(string, O_RDONLY | O_CLOEXEC | O_NONBLOCK)
        guard descriptor >= 0 else { throw failure(to: "read") }
        guard let status = status(), status.kind == .file, let stream = fdopen(descriptor, "r")
        else {
            close(descriptor)
            throw Diagnostic("\(string) is not a file")
        }
        defer { fclose(stream) }

        // Straight into the array. By way of `Data`, a large file would be in memory twice.
        let size = min(limit ?? status.size, status.size)
        return try [UInt8](unsafeUninitializedCapacity: size) { buffer, count in
            guard let start = buffer.baseAddress else { return }
            count = fread(start, 1, size, stream)
            guard ferror(stream) == 0 else { throw failure(to: "read") }
        }
    }

    /// A page, template or settings file, which messages will call `name`.
    package func readSource(named name: String) throws -> SourceFile {
        let limit = Limits.sourceFileBytes
        let contents = try read(upTo: limit + 1)
        guard contents.count <= limit else {
            throw Diagnostic("\(name) is larger than the limit of \(Limits.megabytes(limit))")
        }
        return try SourceFile(name: name, contents: contents)
    }

    /// The names in this folder, sorted.
    package func children() throws -> [String] {
        try attempt(to: "list") {
            try FileManager.default.contentsOfDirectory(atPath: string).sorted()
        }
    }

    /// Everything but folders below this folder, as relative paths, with each folder's names in
    /// sorted order. Links to folders are not entered. A folder that is not there has no files.
    package func files(includingHidden: Bool = false) throws -> [String] {
        guard isFolder else { return [] }
        var files: [String] = []
        for name in try children() where includingHidden || !name.hasPrefix(".") {
            let child = self / name
            if child.status(followingLinks: false)?.kind == .folder {
                files += try child.files(includingHidden: includingHidden).map { "\(name)/\($0)" }
            } else {
                files.append(name)
            }
        }
        return files
    }
}
