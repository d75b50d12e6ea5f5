import Foundation
import Testing

@testable import TestSupport

struct EncryptionTests {
    private func nonces(of site: Sandbox) throws -> [String] {
        try site.contents().values.compactMap { bytes in
            String(decoding: bytes, as: UTF8.self).components(separatedBy: "\"nonce\":\"")
                .dropFirst().first
                .map { String($0.prefix(16)) }
        }
    }

    @Test func addressesStayAndNoncesNeverRepeat() throws {
        let site = try Sandbox.marked(publish: "encrypt: true")
        #expect(try site.run("build").messages.contains("and is encrypted."))
        let (paths, first) = (Set(try site.contents().keys), try nonces(of: site))
        #expect(first.count == paths.count { $0.hasSuffix(".html") || $0.hasPrefix("files/") })
        #expect(!paths.contains { $0.contains("2025-") || $0.hasSuffix(".rows.js") })

        #expect(try !site.run("build").messages.contains("git history"))
        #expect(Set(try site.contents().keys) == paths)
        #expect(Set(first + (try nonces(of: site))).count == 2 * first.count)

        site.variables["EXPENSE_SITE_PASSPHRASE"] = "another walrus pencil orbit"
        try site.run("build")
        #expect(
            try !site.contents().keys.contains { $0.hasPrefix("months/") && paths.contains($0) })
    }

    @Test(arguments: [
        ("", "there is no passphrase"), ("hunter2", "too weak"), ("password12345678", "too weak"),
        ("abababababababababab", "too weak"), ("1987-04-23 5512", "too weak"),
        ("qwertyuiopasdfghjkl", "too weak"),
        ("correct horse battery staple", "too weak"), (Sandbox.passphrase + "\r\n", "line break"),
    ])
    func aBadPassphraseWritesNothing(passphrase: String, message: String) throws {
        let site = try Sandbox.marked(publish: "encrypt: true")
        site.variables["EXPENSE_SITE_PASSPHRASE"] = passphrase.isEmpty ? nil : passphrase
        #expect(try site.failure("build").contains(message))
        #expect(try site.failure("export", "report", "--output", "page.html").contains(message))
        #expect(!site.exists("public") && !site.exists("page.html"))
    }
}
