import Foundation

/// An absolute path. `..` is left for the file system to resolve, since it may follow a symbolic
/// link.
///
/// Whatever reads or writes through a path throws a `Diagnostic` that names it and gives the
/// system's reason.
package struct Path: Hashable, Sendable {
    package let components: [String]

    /// The path that an absolute `string` names.
    package init(_ string: String) {
        self.init(components: Self.split(string))
    }

    private init(components: [String]) {
        self.components = components
    }

    /// The parts of a path between its slashes, without any that are empty or `.`.
    package static func split(_ string: String) -> [String] {
        // By bytes, since a slash and an accent form one `Character`.
        let parts = string.utf8.split(separator: UInt8(ascii: "/"))
        return parts.map { String(decoding: $0, as: UTF8.self) }.filter { $0 != "." }
    }

    package var string: String { "/" + components.joined(separator: "/") }
    package var name: String { components.last ?? "/" }

    /// The folder that holds this path. The root is its own parent.
    package var parent: Path {
        name == ".." ? self / ".." : Path(components: components.dropLast())
    }

    /// `other` as seen from the folder `base`. An absolute `other` stands for itself.
    package static func / (base: Path, other: String) -> Path {
        let isAbsolute = other.utf8.first == UInt8(ascii: "/")
        return isAbsolute ? Path(other) : Path(components: base.components + split(other))
    }

    /// The file beside this one whose name has `suffix` added.
    package func adding(suffix: String) -> Path { Path(string + suffix) }

    /// This path without symbolic links, as far as it exists.
    package var resolved: Path {
        if let real = realpath(string, nil) {
            defer { free(real) }
            return Path(String(cString: real))
        }
        guard !components.isEmpty else { return self }
        let folder = Path(components: components.dropLast()).resolved
        return name == ".." ? folder.parent : folder / name
    }

    /// Whether `other` is this path or lies below it, going by names alone.
    package func contains(_ other: Path) -> Bool { other.components.starts(with: components) }

    /// The way from `folder` to this path, going by names alone.
    package func relative(to folder: Path) -> String {
        let shared = components.commonPrefixLength(with: folder.components)
        let stepsUp = Array(repeating: "..", count: folder.components.count - shared)
        let steps = stepsUp + components.dropFirst(shared)
        return steps.isEmpty ? "." : steps.joined(separator: "/")
    }

    /// The path as a message shows it to someone standing in `folder`.
    package func shown(from folder: Path) -> String {
        folder.contains(self) ? relative(to: folder) : string
    }
}

// MARK: Failures

extension Path {
    /// The error for the system call that has just failed.
    package func failure(to action: String) -> Diagnostic {
        let reason = String(cString: strerror(errno))
        return Diagnostic("cannot \(action) \(string): \(reason.lowercased())")
    }

    /// Runs a call into Foundation, and words its failure like that of a system call.
    func attempt<Result>(to action: String, _ call: () throws -> Result) throws -> Result {
        do {
            return try call()
        } catch {
            errno = systemErrorNumber(behind: error)
            throw failure(to: action)
        }
    }
}

/// The `errno` that led to one of Foundation's errors, whose own text does not give the reason.
func systemErrorNumber(behind error: any Error) -> Int32 {
    guard let underlying = (error as? CocoaError)?.underlying else { return EIO }
    if let posix = underlying as? POSIXError { return posix.code.rawValue }
    return Int32(clamping: (underlying as NSError).code)
}
