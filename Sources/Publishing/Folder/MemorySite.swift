import Synchronization

/// A site kept in memory, for the preview.
package final class MemorySite: SiteSink {
    private let contents = Mutex<[String: [UInt8]]>([:])
    private let earlier: [String: [UInt8]]

    /// The site starts empty. A file of the `earlier` one joins it only if it is kept.
    package init(after earlier: [String: [UInt8]]) {
        self.earlier = earlier
    }

    /// By path.
    package var files: [String: [UInt8]] { contents.withLock { $0 } }

    package func write(_ bytes: [UInt8], to path: String) {
        contents.withLock { $0[path] = bytes }
    }

    package func keep(_ path: String) -> Bool {
        contents.withLock { $0[path] = earlier[path] }
        return earlier[path] != nil
    }
}
