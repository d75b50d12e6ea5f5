import Foundation
import Support

struct Stream: Sendable {
    /// The reader has gone, as `head` does when it has enough. That is no failure.
    struct Closed: Error {}

    let descriptor: Int32

    var isTerminal: Bool { isatty(descriptor) == 1 }

    func write(_ bytes: [UInt8]) throws {
        guard !writeAll(bytes, to: descriptor) else { return }
        if errno == EPIPE { throw Closed() }
        throw Diagnostic(
            "cannot write the output: \(String(cString: strerror(errno)).lowercased())")
    }

    func write(_ text: String) throws { try write(Array(text.utf8)) }

    /// For messages, whose loss must not stop the work.
    func tell(_ text: String) { _ = writeAll(Array(text.utf8), to: descriptor) }
}
