import Support
import Testing

@testable import Publishing

struct PassphraseTests {
    @Test(arguments: [
        "hunter2", "xk3fj9qm2vb", "password12345678", "abababababababababab", "1987-04-23 5512",
        "qwertyuiopasdfghjkl", "ZYXWVUTSRQPONMLK", "correct horse battery staple",
    ])
    func refusesAWeakOne(text: String) {
        let error = #expect(throws: Diagnostic.self) { try Passphrase(text) }
        #expect(error?.message.hasPrefix("this passphrase is too weak") == true)
    }

    @Test(arguments: ["xk3fj9qm2vbz", "plum anchor violet drum", "839174620583719406285173"])
    func takesAStrongOne(text: String) throws {
        #expect(try Passphrase(text).text == text)
    }

    @Test func accentsAreComposed() throws {
        let passphrase = try Passphrase("cafe\u{301} anchor violet")
        #expect(Array(passphrase.text.utf8) == Array("caf\u{E9} anchor violet".utf8))
    }
}
