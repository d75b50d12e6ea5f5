/// Takes the files of a site as they are made, from any thread. Paths are relative to the top of
/// the site.
package protocol SiteSink: Sendable {
    func write(_ bytes: [UInt8], to path: String) throws

    /// Takes a file over from the build before. Returns false if it cannot, and the file must then
    /// be written.
    @discardableResult
    func keep(_ path: String) -> Bool

    /// False where the user has put a file of their own.
    func isFree(_ path: String) -> Bool
}

extension SiteSink {
    package func keep(_ path: String) -> Bool { false }
    package func isFree(_ path: String) -> Bool { true }
}
