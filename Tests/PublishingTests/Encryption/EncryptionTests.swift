import Foundation
import Testing

@testable import TestSupport

struct EncryptionTests {
    /// The nonce of each encrypted file.
    private func nonces(of site: Sandbox) throws -> [String] {
        let base64Length = 16
        return try site.contents().values.compactMap { bytes in
            let text = String(decoding: bytes, as: UTF8.self)
            guard let key = text.range(of: #""nonce":""#) else { return nil }
            return String(text[key.upperBound...].prefix(base64Length))
        }
    }

    @Test func addressesStayAndNoncesNeverRepeat() throws {
        let site = try Sandbox.marked(publish: "encrypt: true")
        #expect(try site.run("build").messages.contains("and is encrypted."))
        let paths = Set(try site.contents().keys)
        let firstNonces = try nonces(of: site)
        let encryptedFiles = paths.subtracting(["404.html"]).count {
            $0.hasSuffix(".html") || $0.hasPrefix("files/")
        }
        #expect(encryptedFiles > 0)
        #expect(firstNonces.count == encryptedFiles)
        #expect(!paths.contains { $0.contains("2025-") || $0.hasSuffix(".rows.js") })

        #expect(try !site.run("build").messages.contains("git history"))
        #expect(Set(try site.contents().keys) == paths)
        let allNonces = try firstNonces + nonces(of: site)
        #expect(Set(allNonces).count == 2 * encryptedFiles)

        site.variables["EXPENSE_SITE_PASSPHRASE"] = "another walrus pencil orbit"
        try site.run("build")
        let newMonths = try site.contents().keys.filter { $0.hasPrefix("months/") }
        #expect(newMonths.count == 4)
        #expect(paths.isDisjoint(with: newMonths))
    }

    @Test(arguments: [
        ("", "there is no passphrase"), ("hunter2", "this passphrase is too weak"),
        (Sandbox.passphrase + "\r\n", "this passphrase holds a line break"),
    ])
    func aBadPassphraseWritesNothing(passphrase: String, message: String) throws {
        let site = try Sandbox.marked(publish: "encrypt: true")
        site.variables["EXPENSE_SITE_PASSPHRASE"] = passphrase.isEmpty ? nil : passphrase
        #expect(try site.failure("build").contains(message))
        #expect(try site.failure("export", "report", "--output", "page.html").contains(message))
        #expect(!site.exists("public") && !site.exists("page.html"))
    }
}
