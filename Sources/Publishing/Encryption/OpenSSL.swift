import COpenSSL
import Support

/// The primitives that a site needs, all from OpenSSL.
package enum OpenSSL {
    static let nonceLength = 12
    private static let tagLength: Int32 = 16

    static func randomBytes(_ count: Int) throws -> [UInt8] {
        var bytes = [UInt8](repeating: 0, count: count)
        try check(RAND_bytes(&bytes, Int32(count)))
        return bytes
    }

    package static func sha256(_ message: [UInt8]) throws -> [UInt8] {
        var digest = [UInt8](repeating: 0, count: 32)
        try check(EVP_Digest(message, message.count, &digest, nil, EVP_sha256(), nil))
        return digest
    }

    static func hmacSHA256(key: [UInt8], _ message: String) throws -> [UInt8] {
        var digest = [UInt8](repeating: 0, count: 32)
        try check(
            HMAC(
                EVP_sha256(), key, Int32(key.count), Array(message.utf8), message.utf8.count,
                &digest, nil) == nil
                ? 0 : 1)
        return digest
    }

    static func pbkdf2SHA256(_ passphrase: String, salt: [UInt8], rounds: Int) throws -> [UInt8] {
        var key = [UInt8](repeating: 0, count: 32)
        try check(
            PKCS5_PBKDF2_HMAC(
                passphrase, Int32(clamping: passphrase.utf8.count), salt, Int32(salt.count),
                Int32(rounds),
                EVP_sha256(), 32, &key))
        return key
    }

    /// The ciphertext followed by its 16-byte tag, as WebCrypto takes them.
    static func aes256GCM(_ plain: [UInt8], key: [UInt8], nonce: [UInt8], associatedData: [UInt8])
        throws -> [UInt8]
    {
        guard let length = Int32(exactly: plain.count) else {
            throw Diagnostic("a file of over 2 GB cannot be encrypted")
        }
        let context = EVP_CIPHER_CTX_new()
        try check(context == nil ? 0 : 1)
        defer { EVP_CIPHER_CTX_free(context) }
        // GCM is a stream: the ciphertext is as long as the text, and finishing adds nothing to it.
        var sealed = [UInt8](repeating: 0, count: plain.count)
        var tag = [UInt8](repeating: 0, count: Int(tagLength))
        var written: Int32 = 0
        try check(EVP_EncryptInit_ex(context, EVP_aes_256_gcm(), nil, key, nonce))
        try check(
            EVP_EncryptUpdate(context, nil, &written, associatedData, Int32(associatedData.count)))
        try check(EVP_EncryptUpdate(context, &sealed, &written, plain, length))
        try check(EVP_EncryptFinal_ex(context, &tag, &written))
        try check(EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_AEAD_GET_TAG, tagLength, &tag))
        return sealed + tag
    }

    private static func check(_ result: Int32) throws {
        guard result > 0 else {
            throw Diagnostic("OpenSSL failed, so nothing was encrypted or written")
        }
    }
}
