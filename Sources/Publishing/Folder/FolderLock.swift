import Foundation
import Support

/// Keeps two builds from writing into one folder at once. The system frees the lock of a process
/// that is killed, so none is ever left behind.
enum FolderLock {
    /// Runs `work` once no other process holds the folder. On a disk that has no locks, it runs at
    /// once.
    static func holding<Result>(_ folder: Path, _ work: () throws -> Result) throws -> Result {
        let descriptor = open(folder.string, O_RDONLY | O_CLOEXEC)
        guard descriptor >= 0 else { throw folder.failure(to: "open") }
        defer { close(descriptor) }
        // A signal cuts the wait short.
        while flock(descriptor, LOCK_EX) != 0, errno == EINTR {}
        return try work()
    }
}
