import Foundation
import Support

/// The keys of an encrypted site: one for the contents of its files, and one for their names.
/// `docs/formats.md` gives their derivation, which `templates/unlock/unlock.js` repeats.
package struct SiteKeys: Sendable {
    private static let rounds = 600_000
    /// In bytes.
    private static let saltLength = 16
    private static let nameLength = 12

    package let salt: [UInt8]
    private let contentKey: [UInt8]
    private let nameKey: [UInt8]

    /// Slow on purpose. The same `salt` gives the same names; without one of the right length, a
    /// new one is drawn.
    package init(passphrase: Passphrase, salt: [UInt8]?) throws {
        if let salt, salt.count == Self.saltLength {
            self.salt = salt
        } else {
            self.salt = try OpenSSL.randomBytes(Self.saltLength)
        }
        let master = try OpenSSL.pbkdf2SHA256(passphrase.text, salt: self.salt, rounds: Self.rounds)
        contentKey = try OpenSSL.hmacSHA256(key: master, "expense-site content")
        nameKey = try OpenSSL.hmacSHA256(key: master, "expense-site names")
    }

    /// Keys that nobody knows, for a site that is made only to find its faults.
    package static func throwaway() throws -> SiteKeys {
        let passphrase = try Passphrase(OpenSSL.randomBytes(24).base64)
        return try SiteKeys(passphrase: passphrase, salt: nil)
    }

    /// A file name that says nothing about `name` to anyone without the passphrase.
    package func opaqueName(for name: String) throws -> String {
        try OpenSSL.hmacSHA256(key: nameKey, name).prefix(Self.nameLength).hexadecimal
    }

    /// Encrypts a file's contents under a new nonce, bound to its path in the site.
    package func seal(_ contents: [UInt8], path: String) throws -> Envelope {
        let nonce = try OpenSSL.randomBytes(OpenSSL.nonceLength)
        let sealed = try OpenSSL.aes256GCM(
            contents, key: contentKey, nonce: nonce, associatedData: Array(path.utf8))
        return Envelope(
            version: Envelope.currentVersion, salt: Data(salt), rounds: Self.rounds,
            check: Data(try OpenSSL.sha256(contentKey)), path: path, nonce: Data(nonce),
            data: Data(sealed))
    }
}
