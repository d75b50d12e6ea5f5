import Support

/// A file from a bank, not yet read.
package struct StatementFile: Sendable {
    private static let bytesPerMegabyte = 1 << 20

    /// As the owner wrote it, which is how messages name it.
    package let name: String
    private let path: Path

    /// A relative `name` starts from `folder`.
    package init(named name: String, in folder: Path) {
        self.name = name
        path = folder / name
    }

    /// The name without its folders, which is what the store keeps.
    var shortName: String { Path.split(name).last ?? name }

    /// Throws, without reading it, for a file that is past the limit.
    func bytes() throws -> [UInt8] {
        if let size = path.status()?.size, size > Limits.importedFileBytes {
            let megabytes = Limits.importedFileBytes / Self.bytesPerMegabyte
            throw Diagnostic(
                "\(name) is larger than the limit of \(megabytes) MB",
                hint: "download shorter periods")
        }
        return try path.read()
    }
}
