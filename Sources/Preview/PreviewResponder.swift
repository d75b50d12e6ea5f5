import BuiltIn
import Foundation
import Markup
import Support

/// Answers requests from the site in memory. No path ever reaches the disk.
struct PreviewResponder: Sendable {
    private static let ownFolder = ".preview/"

    let state: PreviewState
    private let ownFiles = BuiltIn.files(in: "resources/preview")

    init(state: PreviewState) {
        self.state = state
    }

    func respond(to request: HTTPRequest) -> HTTPResponse {
        // Any other name is a web site that has pointed its own at this machine, to read the figures.
        guard let host = request.host?.lowercased().prefix(while: { $0 != ":" }),
            host == "127.0.0.1" || host == "localhost"
        else {
            return file(
                Array("This preview answers only at 127.0.0.1 and localhost.\n".utf8),
                named: ".txt", status: 403)
        }
        guard request.method == "GET" || request.method == "HEAD" else {
            var response = file(
                Array("This preview can only be read.\n".utf8), named: ".txt", status: 405)
            response.headers["Allow"] = "GET, HEAD"
            return response
        }
        let path =
            String(request.path.dropFirst()) + (request.path.hasSuffix("/") ? "index.html" : "")
        if path == Self.ownFolder + "next" { return nextBuild(after: request.after) }
        if path.hasPrefix(Self.ownFolder),
            let text = ownFiles[String(path.dropFirst(Self.ownFolder.count))]
        {
            return file(Array(text.utf8), named: path)
        }

        let snapshot = state.current
        switch snapshot.outcome {
        case .failure(let errors):
            return message("The build failed", errors, status: 500, version: snapshot.version)
        case .site(let files):
            guard let name = [path, path + ".html"].first(where: { files[$0] != nil }),
                let bytes = files[name]
            else {
                return message(
                    "No such page", "The site has no file at \(request.path)", status: 404,
                    version: snapshot.version)
            }
            return file(
                name.hasSuffix(".html") ? Self.reloading(bytes, version: snapshot.version) : bytes,
                named: name)
        }
    }

    private func nextBuild(after version: String?) -> HTTPResponse {
        let snapshot = state.snapshot(after: version)
        let errors =
            if case .failure(let text) = snapshot.outcome { JSON.string(text) } else { JSON.null }
        return file(
            JSON.object([("version", .string(snapshot.version)), ("errors", errors)]).bytes,
            named: ".json")
    }

    private func message(_ title: String, _ text: String, status: UInt32, version: String)
        -> HTTPResponse
    {
        var (heading, body) = (HTML(), HTML())
        heading.append(text: title)
        body.append(text: text)
        let page = Array((ownFiles["message.html"] ?? "").utf8)
            .replacing("{{title}}".utf8, with: heading.bytes).replacing(
                "{{text}}".utf8, with: body.bytes)
        return file(Self.reloading(page, version: version), named: ".html", status: status)
    }

    /// The page with the reload script, and with leave to ask this server for the next build.
    private static func reloading(_ page: [UInt8], version: String) -> [UInt8] {
        let policy = "default-src 'none';"
        return page.replacing(
            policy.utf8, with: (policy + " connect-src 'self';").utf8, maxReplacements: 1)
            + "<script src=\"/\(ownFolder)reload.js\" data-version=\"\(version)\"></script>\n".utf8
    }

    private func file(_ bytes: [UInt8], named name: String, status: UInt32 = 200) -> HTTPResponse {
        let headers = [
            "Content-Type": name.mediaType, "Cache-Control": "no-store",
            "X-Content-Type-Options": "nosniff",
            // Row data is a script, which any web site could otherwise load from this address.
            "Cross-Origin-Resource-Policy": "same-origin",
        ]
        return HTTPResponse(status: status, headers: headers, body: bytes)
    }
}
