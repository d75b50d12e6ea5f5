import Foundation
import Support

/// The list of files that builds wrote into an output folder. Nothing else there is ever changed.
package struct Manifest: Codable, Equatable, Sendable {
    package static let fileName = ".expense-site"
    private static let currentVersion = 1

    private var version = Self.currentVersion
    /// A fingerprint of the way from the folder to its settings file, which tells nothing about the owner's disk.
    let owner: String
    var files: [String]
    /// Set for an encrypted site. It is no secret: every page holds it too.
    let salt: Data?

    init(owner: String, files: [String], salt: [UInt8]?) {
        self.owner = owner
        self.files = files
        self.salt = salt.map { Data($0) }
    }

    /// Throws if the bytes are not a manifest, or are one of a newer version.
    package init(bytes: [UInt8], named name: String) throws {
        struct Header: Decodable {
            let version: Int
        }
        if let header = try? JSONDecoder().decode(Header.self, from: Data(bytes)),
            header.version > Self.currentVersion
        {
            throw Diagnostic(
                "\(name) was written by a newer version of expense-site",
                hint: "upgrade, or choose another folder")
        }
        guard let manifest = try? JSONDecoder().decode(Manifest.self, from: Data(bytes)) else {
            throw Diagnostic(
                "\(name) is damaged, so there is no telling which files are yours",
                hint: "move your own files out of that folder, delete the rest, and build again")
        }
        self = manifest
        files = files.filter(Self.staysInside)
    }

    func bytes() throws -> [UInt8] {
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
        return Array(try encoder.encode(self)) + [.lineFeed]
    }

    private static func staysInside(_ path: String) -> Bool {
        let parts = Path.split(path)
        return parts.joined(separator: "/") == path && !parts.isEmpty && !parts.contains("..")
            && parts[0] != ".git"
            && path != fileName && !path.utf8.contains(0)
    }
}
