/// As much of a request as the preview looks at.
struct HTTPRequest: Sendable {
    let method: String
    /// Decoded, and without its query.
    let path: String
    /// The `Host` header, with its port.
    let host: String?
    /// The value of `?after=`, which the reload script sends.
    let after: String?

    static func onlyReads(method: String) -> Bool { method == "GET" || method == "HEAD" }
}
