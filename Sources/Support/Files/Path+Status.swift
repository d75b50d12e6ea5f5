import Foundation

extension Path {
    package enum Kind: Sendable {
        case file, folder, link
        /// A pipe, a socket or a device.
        case other
    }

    /// What the file system says about a path. Two values differ if the file was changed or
    /// replaced.
    package struct Status: Hashable, Sendable {
        package let kind: Kind
        package let size: Int
        private let inode: UInt64
        private let modifiedSeconds: Int
        private let modifiedNanoseconds: Int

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
            inode = UInt64(info.st_ino)
            modifiedSeconds = modified.tv_sec
            modifiedNanoseconds = modified.tv_nsec
        }
    }

    /// Nil if nothing is there, or if it cannot be reached.
    package func status(followingLinks: Bool = true) -> Status? {
        var info = stat()
        let result = followingLinks ? stat(string, &info) : lstat(string, &info)
        return result == 0 ? Status(info) : nil
    }

    package var exists: Bool { status() != nil }
    package var isFile: Bool { status()?.kind == .file }
    package var isFolder: Bool { status()?.kind == .folder }
}
