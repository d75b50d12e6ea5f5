import Foundation

/// An absolute path. `..` is left for the file system to resolve, since it may follow a symbolic link.
package struct Path: Hashable, Sendable {
    package let components: [String]

    /// The path that an absolute `string` names.
    package init(_ string: String) {
        self.init(components: Self.split(string))
    }

    private init(components: [String]) {
        self.components = components
    }

    /// The parts of a path between its slashes. Splits bytes, since a slash and an accent form one `Character`.
    package static func split(_ string: String) -> [String] {
        string.utf8.split(separator: UInt8(ascii: "/")).map { String(decoding: $0, as: UTF8.self) }
            .filter { $0 != "." }
    }

    package var string: String { "/" + components.joined(separator: "/") }
    package var name: String { components.last ?? "/" }
    package var parent: Path {
        name == ".." ? self / ".." : Path(components: components.dropLast())
    }

    /// `other` as seen from the folder `base`. An absolute `other` stands for itself.
    package static func / (base: Path, other: String) -> Path {
        other.utf8.first == UInt8(ascii: "/")
            ? Path(other) : Path(components: base.components + split(other))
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

    package func relative(to folder: Path) -> String {
        let shared = zip(components, folder.components).prefix { $0 == $1 }.count
        let steps =
            Array(repeating: "..", count: folder.components.count - shared)
            + components.dropFirst(shared)
        return steps.isEmpty ? "." : steps.joined(separator: "/")
    }

    /// The path as a message shows it to someone standing in `folder`.
    package func shown(from folder: Path) -> String {
        folder.contains(self) ? relative(to: folder) : string
    }
}
