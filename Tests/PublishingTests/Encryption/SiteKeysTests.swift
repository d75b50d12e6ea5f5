import Foundation
import Support
import Testing

@testable import Publishing

/// The known values come from Python's `hashlib` and `hmac`, by the recipe in the manual.
struct SiteKeysTests {
    private let keys: SiteKeys

    init() throws {
        let passphrase = try Passphrase("plum anchor violet drum mosaic")
        keys = try SiteKeys(passphrase: passphrase, salt: Array(0..<16))
    }

    @Test func namesNeverChange() throws {
        #expect(try keys.opaqueName(for: "page months/2025-03") == "a4e0d3352fc6f83feb6ee5d9")
    }

    @Test func anEnvelopeIsOfFormatOneAndCannotCloseAScript() throws {
        let envelope = try keys.seal([1, 2, 3], path: "a</script>")
        let bytes = try envelope.scriptSafeJSON()
        let expected = """
            {"check":"oHofPM0RCIkJAywq1ZQUU85ifGf5LNuCHHAm0X5XPRs=",\
            "data":"\(envelope.data.base64EncodedString())",\
            "nonce":"\(envelope.nonce.base64EncodedString())",\
            "path":"a\\u003c/script>","rounds":600000,"salt":"AAECAwQFBgcICQoLDA0ODw==","version":1}
            """
        #expect(String(decoding: bytes, as: UTF8.self) == expected)
        #expect(envelope.nonce.count == 12)
        #expect(envelope.data.count == 3 + 16)
        #expect(try JSONDecoder().decode(SiteKeys.Envelope.self, from: Data(bytes)) == envelope)
    }
}
