import Foundation

extension SiteKeys {
    /// One encrypted file, with all that a browser needs to open it but the passphrase.
    /// `docs/publishing.md` gives the format, and `templates/unlock/unlock.js` reads it.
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

        /// The envelope as JSON that holds no `<`, so that no path can close a script element.
        package func scriptSafeBytes() throws -> [UInt8] {
            let encoder = JSONEncoder()
            encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
            let json = Array(try encoder.encode(self))

            // JSON has a `<` only inside a string, where the escape means the same.
            let pieces = json.split(separator: UInt8(ascii: "<"), omittingEmptySubsequences: false)
            var safe: [UInt8] = []
            for (index, piece) in pieces.enumerated() {
                if index > 0 { safe += #"\u003c"#.utf8 }
                safe += piece
            }
            return safe
        }
    }
}
