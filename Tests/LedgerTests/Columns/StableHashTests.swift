import Ledger
import Testing

struct StableHashTests {
    /// Page names and stored keys rest on these. If one differs, mend the code, not the test.
    @Test(arguments: [
        ("", "53654eaffebff65a"), ("a", "8444cbcdad15bd54"), ("1234567", "f09008e636329603"),
        ("12345678", "6201f36feaf95c5d"), ("123456789", "50eefc8dceea61ba"),
        ("Caf\u{E9} Nero 東京 2025-03-05", "393f5a37ea682def"),
    ])
    func neverChanges(text: String, fingerprint: String) {
        let bytes = Array(text.utf8)
        #expect(bytes.fingerprint == fingerprint)
        #expect(bytes.stableHash == UInt64(fingerprint, radix: 16))
    }
}
