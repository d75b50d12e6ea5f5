import Synchronization

/// Takes the files of a site as they are made, from any thread. Paths are relative to the top of the site.
package protocol SiteSink: Sendable {
    func write(_ bytes: [UInt8], to path: String) throws

    /// Takes a file over from the build before, if it can.
    @discardableResult
    func keep(_ path: String) -> Bool
}

extension SiteSink {
    package func keep(_ path: String) -> Bool { false }
}

/// A site kept in memory, for the preview.
package final class MemorySite: SiteSink {
    private let contents = Mutex<[String: [UInt8]]>([:])
    private let earlier: [String: [UInt8]]

    package init(after earlier: [String: [UInt8]]) {
        self.earlier = earlier
    }

    package func keep(_ path: String) -> Bool {
        contents.withLock { $0[path] = earlier[path] }
        return earlier[path] != nil
    }

    package var files: [String: [UInt8]] { contents.withLock { $0 } }

    package func write(_ bytes: [UInt8], to path: String) { contents.withLock { $0[path] = bytes } }
}

/// A site that is made only to find its faults.
package struct DiscardedSite: SiteSink {
    package init() {}

    package func write(_ bytes: [UInt8], to path: String) {}
}
