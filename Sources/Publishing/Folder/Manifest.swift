import Foundation
import Support

/// The list of files that builds wrote into an output folder. Nothing else there is ever changed.
package struct Manifest: Codable, Equatable, Sendable {
    /// The part that every version has.
    private struct Header: Decodable {
        let version: Int
    }

    package static let fileName = ".expense-site"
    private static let currentVersion = 1

    private var version = Self.currentVersion
    /// A fingerprint of the way from the folder to its settings file, which tells nothing about the
    /// owner's disk.
    let owner: String
    private(set) var files: [String]
    /// Set for an encrypted site. It is no secret: every page holds it too.
    let salt: Data?

    init(owner: String, files: Set<String>, salt: [UInt8]?) {
        self.owner = owner
        self.files = files.sorted()
        self.salt = salt.map { Data($0) }
    }

    /// Throws if the bytes are not a manifest, or are one of a newer version. Paths that no build
    /// could have written are dropped, since a later build would delete them.
    package init(bytes: [UInt8], named name: String) throws {
        let json = Data(bytes)
        let header = try? JSONDecoder().decode(Header.self, from: json)
        if let header, header.version > Self.currentVersion {
            throw Diagnostic(
                "\(name) was written by a newer version of expense-site",
                hint: "upgrade, or choose another folder")
        }
        guard let manifest = try? JSONDecoder().decode(Manifest.self, from: json) else {
            throw Diagnostic(
                "\(name) is damaged, so there is no telling which files are yours",
                hint: "move your own files out of that folder, delete the rest, and build again")
        }
        self = manifest
        files = files.filter(Self.couldBeWrittenByBuild)
    }

    func bytes() throws -> [UInt8] {
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
        return Array(try encoder.encode(self)) + [.lineFeed]
    }

    private static func couldBeWrittenByBuild(_ path: String) -> Bool {
        let parts = Path.split(path)
        let isPlain = !parts.isEmpty && parts.joined(separator: "/") == path
        let staysInside = !parts.contains("..") && !path.utf8.contains(0)
        let isReserved = parts.first == ".git" || path == fileName
        return isPlain && staysInside && !isReserved
    }
}
