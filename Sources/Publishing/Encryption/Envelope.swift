import Foundation

extension SiteKeys {
    /// One encrypted file, with all that a browser needs to open it but the passphrase.
    /// `docs/formats.md` gives the format, and `templates/unlock/unlock.js` reads it.
    package struct Envelope: Codable, Equatable, Sendable {
        static let currentVersion = 1

        let version: Int
        let salt: Data
        let rounds: Int
        /// A digest of the content key, which tells a wrong passphrase from a damaged file.
        let check: Data
        /// The file's path in the site. The tag covers it, so one page cannot stand in for another.
        let path: String
        let nonce: Data
        /// The ciphertext, then its tag.
        let data: Data
    }
}
