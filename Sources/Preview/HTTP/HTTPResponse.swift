/// A whole answer, held in memory.
struct HTTPResponse: Sendable {
    enum Status: UInt32 {
        case ok = 200
        case forbidden = 403
        case notFound = 404
        case methodNotAllowed = 405
        case serverError = 500
    }

    var status: Status
    var headers: [String: String]
    var body: [UInt8]
}
