import Foundation
import Support

/// Standard output or standard error, without a buffer.
struct Stream: Sendable {
    /// The reader has gone, as `head` does when it has enough.
    struct Closed: Error {}

    let descriptor: Int32

    var isTerminal: Bool { isatty(descriptor) == 1 }

    /// Throws `Closed`, or a diagnostic for any other failure, such as a full disk.
    func write(_ bytes: [UInt8]) throws {
        if writeAll(bytes, to: descriptor) { return }
        if errno == EPIPE { throw Closed() }
        let reason = String(cString: strerror(errno)).lowercased()
        throw Diagnostic("cannot write the output: \(reason)")
    }

    func write(_ text: String) throws {
        try write(Array(text.utf8))
    }

    /// For messages, whose loss must not stop the work.
    func tell(_ text: String) {
        _ = writeAll(Array(text.utf8), to: descriptor)
    }
}
