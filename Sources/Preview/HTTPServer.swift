import CMicrohttpd

struct HTTPRequest: Sendable {
    let method: String
    /// Decoded, and without its query.
    let path: String
    let host: String?
    /// The value of `?after=`, which the reload script sends.
    let after: String?
}

struct HTTPResponse: Sendable {
    var status: UInt32 = 200
    var headers: [String: String]
    var body: [UInt8]
}

/// An HTTP server on 127.0.0.1, through libmicrohttpd. Each connection has a thread, so a handler may wait.
final class HTTPServer {
    private final class Handler: Sendable {
        let respond: @Sendable (HTTPRequest) -> HTTPResponse

        init(_ respond: @escaping @Sendable (HTTPRequest) -> HTTPResponse) {
            self.respond = respond
        }
    }

    private static let idleSeconds: UInt32 = 30

    private let daemon: OpaquePointer
    /// Kept here for as long as the daemon holds an unretained pointer to it.
    private let handler: Handler

    /// Nil if the port is taken. Port 0 is any free one.
    init?(port: UInt16, respond: @escaping @Sendable (HTTPRequest) -> HTTPResponse) {
        let handler = Handler(respond)
        let callback: MHD_AccessHandlerCallback = {
            context, connection, url, method, _, _, bodySize, state in
            guard let context, let url, let method else { return cmhd_no }
            let verb = String(cString: method)
            // Answering on the first call, before the request is complete, would close the connection afterwards.
            if state?.pointee == nil, verb == "GET" || verb == "HEAD" {
                state?.pointee = context
                return cmhd_yes
            }
            // No answer can be queued while a body is arriving, and none is of use here.
            if let bodySize, bodySize.pointee > 0 {
                bodySize.pointee = 0
                return cmhd_yes
            }
            let request = HTTPRequest(
                method: verb, path: String(cString: url),
                host: MHD_lookup_connection_value(connection, cmhd_header, "Host").map(
                    String.init(cString:)),
                after: MHD_lookup_connection_value(connection, cmhd_query, "after").map(
                    String.init(cString:)))
            return HTTPServer.send(
                Unmanaged<Handler>.fromOpaque(context).takeUnretainedValue().respond(request),
                on: connection)
        }
        guard
            let daemon = cmhd_start_on_loopback(
                port, callback, Unmanaged.passUnretained(handler).toOpaque(), Self.idleSeconds)
        else { return nil }
        self.daemon = daemon
        self.handler = handler
    }

    deinit {
        MHD_stop_daemon(daemon)
    }

    var port: UInt16 { cmhd_bound_port(daemon) }

    private static func send(_ response: HTTPResponse, on connection: OpaquePointer?) -> MHD_Result
    {
        let reply = response.body.withUnsafeBytes { body in
            MHD_create_response_from_buffer(
                body.count, UnsafeMutableRawPointer(mutating: body.baseAddress), cmhd_copy)
        }
        guard let reply else { return cmhd_no }
        defer { MHD_destroy_response(reply) }
        guard
            response.headers.allSatisfy({
                MHD_add_response_header(reply, $0.key, $0.value) == cmhd_yes
            })
        else {
            return cmhd_no
        }
        return MHD_queue_response(connection, response.status, reply)
    }
}
