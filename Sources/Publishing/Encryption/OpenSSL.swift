import COpenSSL
import Support

/// The primitives that a site needs, all from OpenSSL. Each throws if the library fails.
package enum OpenSSL {
    /// In bytes.
    static let nonceLength = 12
    private static let tagLength = 16
    private static let digestLength = 32

    private static var failure: Diagnostic {
        Diagnostic("OpenSSL failed, so nothing was encrypted or written")
    }

    static func randomBytes(_ count: Int) throws -> [UInt8] {
        var bytes = [UInt8](repeating: 0, count: count)
        try check(RAND_bytes(&bytes, Int32(count)))
        return bytes
    }

    package static func sha256(_ message: [UInt8]) throws -> [UInt8] {
        var digest = [UInt8](repeating: 0, count: digestLength)
        try check(EVP_Digest(message, message.count, &digest, nil, EVP_sha256(), nil))
        return digest
    }

    static func hmacSHA256(key: [UInt8], _ message: String) throws -> [UInt8] {
        let bytes = Array(message.utf8)
        var digest = [UInt8](repeating: 0, count: digestLength)
        let result = HMAC(EVP_sha256(), key, Int32(key.count), bytes, bytes.count, &digest, nil)
        guard result != nil else { throw failure }
        return digest
    }

    /// A key as long as one digest.
    static func pbkdf2SHA256(_ passphrase: String, salt: [UInt8], rounds: Int) throws -> [UInt8] {
        var key = [UInt8](repeating: 0, count: digestLength)
        let result = PKCS5_PBKDF2_HMAC(
            passphrase, Int32(clamping: passphrase.utf8.count), salt, Int32(salt.count),
            Int32(rounds), EVP_sha256(), Int32(digestLength), &key)
        try check(result)
        return key
    }

    /// The ciphertext followed by its 16-byte tag, as WebCrypto takes them.
    static func aes256GCM(
        _ plain: [UInt8], key: [UInt8], nonce: [UInt8], associatedData: [UInt8]
    ) throws -> [UInt8] {
        guard let length = Int32(exactly: plain.count) else {
            throw Diagnostic("a file of over 2 GB cannot be encrypted")
        }
        guard let context = EVP_CIPHER_CTX_new() else { throw failure }
        defer { EVP_CIPHER_CTX_free(context) }

        // GCM is a stream: the ciphertext is as long as the text, and finishing adds nothing to it.
        var ciphertext = [UInt8](repeating: 0, count: plain.count)
        var tag = [UInt8](repeating: 0, count: tagLength)
        var written: Int32 = 0
        let associatedLength = Int32(associatedData.count)
        try check(EVP_EncryptInit_ex(context, EVP_aes_256_gcm(), nil, key, nonce))
        try check(EVP_EncryptUpdate(context, nil, &written, associatedData, associatedLength))
        try check(EVP_EncryptUpdate(context, &ciphertext, &written, plain, length))
        try check(EVP_EncryptFinal_ex(context, &tag, &written))
        try check(EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_AEAD_GET_TAG, Int32(tagLength), &tag))
        return ciphertext + tag
    }

    private static func check(_ result: Int32) throws {
        guard result > 0 else { throw failure }
    }
}
