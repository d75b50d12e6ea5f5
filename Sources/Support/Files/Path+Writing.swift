import Foundation

extension Path {
    /// Writes a new file. Fails if anything is there already, a symbolic link included.
    package func create(_ bytes: [UInt8], permissions: mode_t = 0o666) throws {
        let descriptor = open(string, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, permissions)
        guard descriptor >= 0 else { throw failure(to: "write") }
        var problem = writeAll(bytes, to: descriptor) ? nil : failure(to: "write")
        if close(descriptor) != 0, problem == nil { problem = failure(to: "write") }
        if let problem {
            unlink(string)
            throw problem
        }
    }

    /// Makes this folder and any that are missing above it.
    package func createFolder(permissions: mode_t = 0o777) throws {
        guard !isFolder else { return }
        try parent.createFolder()
        guard mkdir(string, permissions) == 0 || (errno == EEXIST && isFolder) else {
            throw failure(to: "make the folder")
        }
    }

    /// Replaces `destination` with this file in one step.
    package func move(to destination: Path) throws {
        guard rename(string, destination.string) == 0 else {
            throw destination.failure(to: "replace")
        }
    }

    /// Writes this file whole or not at all, in place of any that is there.
    package func replace(with bytes: [UInt8]) throws {
        try parent.createFolder()
        let draft = parent / ".expense-site-\(UUID().uuidString)"
        try draft.create(bytes)
        defer { try? draft.remove() }
        try draft.move(to: self)
    }

    /// Removes a file, a link or a whole folder, if it is there.
    package func remove() throws {
        guard let status = status(followingLinks: false) else { return }
        if status.kind == .folder {
            for name in try children() { try (self / name).remove() }
        }
        guard (status.kind == .folder ? rmdir(string) : unlink(string)) == 0 else {
            throw failure(to: "remove")
        }
    }

    @discardableResult
    package func removeIfEmptyFolder() -> Bool { rmdir(string) == 0 }

    /// Runs `work` with a new folder that only this user can read, and removes it afterwards.
    package static func withTemporaryFolder<Result>(_ work: (Path) throws -> Result) throws
        -> Result
    {
        let folder = Path(NSTemporaryDirectory()) / "expense-site-\(UUID().uuidString)"
        try folder.createFolder(permissions: 0o700)
        defer { try? folder.remove() }
        return try work(folder)
    }
}

/// Writes every byte to an open file. Returns false, with `errno` set, if it cannot.
package func writeAll(_ bytes: [UInt8], to descriptor: Int32) -> Bool {
    var written = 0
    while written < bytes.count {
        let count = bytes[written...].withUnsafeBytes {
            write(descriptor, $0.baseAddress, $0.count)
        }
        if count < 0, errno != EINTR { return false }
        written += max(0, count)
    }
    return true
}
