import Foundation

extension Path {
    /// Writes a new file, or leaves none. Fails if anything is there already, a symbolic link
    /// included.
    package func create(_ bytes: [UInt8], permissions: mode_t = 0o666) throws {
        // `Data.write` takes no permissions, and waits for the disk after every file.
        let descriptor = open(string, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, permissions)
        guard descriptor >= 0 else { throw failure(to: "write") }
        let file = FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
        do {
            try attempt(to: "write") {
                try file.write(contentsOf: bytes)
                // A network disk may say only now that it is full.
                try file.close()
            }
        } catch {
            unlink(string)
            throw error
        }
    }

    /// Writes this file whole or not at all, in place of any that is there. A symbolic link is
    /// replaced, not followed.
    package func replace(with bytes: [UInt8]) throws {
        try parent.createFolder()
        try attempt(to: "write") {
            try Data(bytes).write(to: URL(filePath: string), options: .atomic)
        }
    }

    /// Makes this folder and any that are missing above it. A failure names it, or else the file
    /// that it is `for`.
    package func createFolder(for file: Path? = nil) throws {
        try (file ?? self).attempt(to: file == nil ? "make the folder" : "write") {
            try FileManager.default.createDirectory(
                atPath: string, withIntermediateDirectories: true)
        }
    }

    /// Replaces `destination` with this file in one step. A failure names that, or else `subject`.
    package func move(to destination: Path, naming subject: Path? = nil) throws {
        guard rename(string, destination.string) == 0 else {
            throw (subject ?? destination).failure(to: "replace")
        }
    }

    /// Gives this file a new place on its disk, once all of it has reached that. Returns false if
    /// anything is there already.
    package func move(toNew destination: Path) throws -> Bool {
        try destination.attempt(to: "write") {
            try FileHandle(forWritingTo: URL(filePath: string)).synchronize()
        }
        try destination.parent.createFolder()
        // Unlike a rename, a link cannot replace what has appeared meanwhile. Some disks have none.
        if link(string, destination.string) == 0 {
            try remove()
            return true
        }
        guard destination.status(followingLinks: false) == nil else { return false }
        try move(to: destination)
        return true
    }

    /// Removes a file, a link or a whole folder, if it is there. No link is followed.
    package func remove() throws {
        guard status(followingLinks: false) != nil else { return }
        try attempt(to: "remove") { try FileManager.default.removeItem(atPath: string) }
    }

    /// Returns whether there was an empty folder here.
    @discardableResult
    package func removeIfEmptyFolder() -> Bool { rmdir(string) == 0 }

    /// Runs `work` with a new folder that only this user can read, and removes it afterwards.
    package static func withTemporaryFolder<Result>(
        _ work: (Path) throws -> Result
    ) throws -> Result {
        let folder = Path(NSTemporaryDirectory()) / "expense-site-\(UUID().uuidString)"
        try folder.parent.createFolder()
        // `FileManager` would set the permissions only after making the folder.
        guard mkdir(folder.string, 0o700) == 0 else { throw folder.failure(to: "make the folder") }
        defer { try? folder.remove() }
        return try work(folder)
    }
}

/// Writes every byte to an open file. Returns false, with `errno` set, if it cannot.
package func writeAll(_ bytes: [UInt8], to descriptor: Int32) -> Bool {
    do {
        try FileHandle(fileDescriptor: descriptor).write(contentsOf: bytes)
        return true
    } catch {
        errno = systemErrorNumber(behind: error)
        return false
    }
}
