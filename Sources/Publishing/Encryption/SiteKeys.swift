import Foundation
import Support

/// The keys of an encrypted site. `docs/publishing.md` gives the format, and `templates/unlock/unlock.js` reads it.
package struct SiteKeys: Sendable {
    private static let rounds = 600_000
    private static let saltLength = 16

    package let salt: [UInt8]
    private let contentKey: [UInt8]
    private let nameKey: [UInt8]

    /// Slow on purpose. The same `salt` gives the same names; without one, a new one is drawn.
    package init(passphrase: Passphrase, salt: [UInt8]?) throws {
        self.salt =
            try salt.flatMap { $0.count == Self.saltLength ? $0 : nil }
            ?? OpenSSL.randomBytes(Self.saltLength)
        let master = try OpenSSL.pbkdf2SHA256(passphrase.text, salt: self.salt, rounds: Self.rounds)
        contentKey = try OpenSSL.hmacSHA256(key: master, "expense-site content")
        nameKey = try OpenSSL.hmacSHA256(key: master, "expense-site names")
    }

    /// Keys that nobody knows, for a site that is made only to find its faults.
    package static func throwaway() throws -> SiteKeys {
        try SiteKeys(passphrase: Passphrase(OpenSSL.randomBytes(24).base64), salt: nil)
    }

    /// A file name that says nothing about `name` to anyone without the passphrase.
    package func opaqueName(for name: String) throws -> String {
        try OpenSSL.hmacSHA256(key: nameKey, name).prefix(12).hexadecimal
    }

    /// Encrypts a file's contents, bound to its path in the site.
    package func envelope(_ contents: [UInt8], path: String) throws -> JSON {
        let nonce = try OpenSSL.randomBytes(OpenSSL.nonceLength)
        let sealed = try OpenSSL.aes256GCM(
            contents, key: contentKey, nonce: nonce, associatedData: Array(path.utf8))
        return [
            "version": .integer(1), "salt": .string(salt.base64), "rounds": .integer(Self.rounds),
            "check": .string(try OpenSSL.sha256(contentKey).base64), "path": .string(path),
            "nonce": .string(nonce.base64), "data": .string(sealed.base64),
        ]
    }
}
