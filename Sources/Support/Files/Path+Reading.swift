import Foundation

extension Path {
    package enum Kind: Sendable {
        case file, folder, link, other
    }

    /// What the file system says about a path. Two values differ if the file was changed or replaced.
    package struct Status: Hashable, Sendable {
        package let kind: Kind
        package let size: Int
        private let version: [Int]

        fileprivate init(_ info: stat) {
            switch info.st_mode & S_IFMT {
            case S_IFREG: kind = .file
            case S_IFDIR: kind = .folder
            case S_IFLNK: kind = .link
            default: kind = .other
            }
            #if canImport(Darwin)
                let modified = info.st_mtimespec
            #else
                let modified = info.st_mtim
            #endif
            size = Int(info.st_size)
            version = [Int(truncatingIfNeeded: info.st_ino), modified.tv_sec, modified.tv_nsec]
        }
    }

    /// Nil if nothing is there.
    package func status(followingLinks: Bool = true) -> Status? {
        var info = stat()
        return (followingLinks ? stat(string, &info) : lstat(string, &info)) == 0
            ? Status(info) : nil
    }

    package var exists: Bool { status() != nil }
    package var isFile: Bool { status()?.kind == .file }
    package var isFolder: Bool { status()?.kind == .folder }

    /// The file's bytes, or the first `limit` of them.
    package func read(upTo limit: Int = .max) throws -> [UInt8] {
        // Without O_NONBLOCK, opening a named pipe waits for a writer.
        let descriptor = open(string, O_RDONLY | O_CLOEXEC | O_NONBLOCK)
        guard descriptor >= 0 else { throw failure(to: "read") }
        defer { close(descriptor) }
        guard let status = status(), status.kind == .file else {
            throw Diagnostic("\(string) is not a file")
        }
        let size = min(limit, status.size)
        return try [UInt8](unsafeUninitializedCapacity: size) { buffer, count in
            while count < size, let start = buffer.baseAddress {
                let received = readBytes(descriptor, start + count, size - count)
                if received == 0 { break }
                if received < 0, errno != EINTR { throw failure(to: "read") }
                count += max(0, received)
            }
        }
    }

    /// A page, template or settings file, which messages will call `name`.
    package func readSource(named name: String) throws -> SourceFile {
        let contents = try read(upTo: Limits.sourceFileBytes + 1)
        guard contents.count <= Limits.sourceFileBytes else {
            throw Diagnostic(
                "\(name) is larger than the limit of \(Limits.sourceFileBytes >> 20) MB")
        }
        return try SourceFile(name: name, contents: contents)
    }

    /// The names in this folder, sorted.
    package func children() throws -> [String] {
        guard let names = try? FileManager.default.contentsOfDirectory(atPath: string) else {
            throw failure(to: "list")
        }
        return names.sorted()
    }

    /// Everything but folders below this folder, as sorted relative paths. Links to folders are not entered.
    package func files(includingHidden: Bool = false) throws -> [String] {
        guard isFolder else { return [] }
        return try children().filter { includingHidden || !$0.hasPrefix(".") }.flatMap { name in
            let child = self / name
            guard child.status(followingLinks: false)?.kind == .folder else { return [name] }
            return try child.files(includingHidden: includingHidden).map { "\(name)/\($0)" }
        }
    }

    /// The error for the system call that has just failed.
    package func failure(to action: String) -> Diagnostic {
        let reason = String(cString: strerror(errno))
        return Diagnostic("cannot \(action) \(string): \(reason.lowercased())")
    }
}

/// The system's `read`, which the method of the same name hides.
private func readBytes(_ descriptor: Int32, _ start: UnsafeMutableRawPointer, _ count: Int) -> Int {
    read(descriptor, start, count)
}
