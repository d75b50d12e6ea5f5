import Support

/// The limit on files whose parsers need many times their size in memory.
enum DocumentLimit {
    /// `kind` is what the file is, such as "a PDF".
    static func check(_ bytes: [UInt8], of kind: String) throws {
        guard bytes.count > Limits.documentBytes else { return }
        throw Diagnostic(
            "it is larger than the limit of \(Limits.megabytes(Limits.documentBytes)) for \(kind)",
            hint: "download shorter periods")
    }
}
