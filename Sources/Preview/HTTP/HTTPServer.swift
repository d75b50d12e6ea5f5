import CMicrohttpd

/// An HTTP server on 127.0.0.1, through libmicrohttpd, that runs for as long as it is kept.
/// Each connection has a thread, so a handler may wait.
final class HTTPServer {
    /// Boxes the closure, so that a C pointer can lead to it.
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
        let context = Unmanaged.passUnretained(handler).toOpaque()
        guard let daemon = cmhd_start_on_loopback(port, Self.callback, context, Self.idleSeconds)
        else { return nil }
        self.daemon = daemon
        self.handler = handler
    }

    deinit {
        MHD_stop_daemon(daemon)
    }

    var port: UInt16 { cmhd_bound_port(daemon) }

    /// The library calls this for a request's headers, for each part of its body, and at its end.
    private static var callback: MHD_AccessHandlerCallback {
        { context, connection, url, methodName, _, _, bodySize, requestState in
            guard let context, let url, let methodName else { return cmhd_no }
            let method = String(cString: methodName)

            // An answer before the request is complete would close the connection afterwards.
            let isFirstCall = requestState?.pointee == nil
            if isFirstCall, HTTPRequest.onlyReads(method: method) {
                requestState?.pointee = context
                return cmhd_yes
            }
            // No answer can be queued while a body is arriving, and no body is of use here.
            if let bodySize, bodySize.pointee > 0 {
                bodySize.pointee = 0
                return cmhd_yes
            }

            let request = HTTPRequest(
                method: method,
                path: String(cString: url),
                host: HTTPServer.value(named: "Host", kind: cmhd_header, on: connection),
                after: HTTPServer.value(named: "after", kind: cmhd_query, on: connection))
            let handler = Unmanaged<Handler>.fromOpaque(context).takeUnretainedValue()
            return HTTPServer.send(handler.respond(request), on: connection)
        }
    }

    private static func value(
        named name: String, kind: MHD_ValueKind, on connection: OpaquePointer?
    ) -> String? {
        MHD_lookup_connection_value(connection, kind, name).map { String(cString: $0) }
    }

    /// A result of "no" makes the library close the connection.
    private static func send(
        _ response: HTTPResponse, on connection: OpaquePointer?
    ) -> MHD_Result {
        let reply = response.body.withUnsafeBytes { body in
            let start = UnsafeMutableRawPointer(mutating: body.baseAddress)
            return MHD_create_response_from_buffer(body.count, start, cmhd_copy)
        }
        guard let reply else { return cmhd_no }
        defer { MHD_destroy_response(reply) }
        for (name, value) in response.headers {
            guard MHD_add_response_header(reply, name, value) == cmhd_yes else { return cmhd_no }
        }
        return MHD_queue_response(connection, response.status.rawValue, reply)
    }
}
