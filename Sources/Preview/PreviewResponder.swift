import BuiltIn
import Foundation
import Markup
import Support

/// Answers requests from the site in memory. No path ever reaches the disk.
struct PreviewResponder: Sendable {
    /// Where the preview's own script and styles are served.
    private static let ownFolder = ".preview/"

    private let state: PreviewState
    private let ownFiles = BuiltIn.files(in: "resources/preview")

    init(state: PreviewState) {
        self.state = state
    }

    /// A request for the next build waits until there is one.
    func respond(to request: HTTPRequest) -> HTTPResponse {
        guard Self.isThisMachine(request.host) else {
            return text("This preview answers only at 127.0.0.1 and localhost.", status: .forbidden)
        }
        guard HTTPRequest.onlyReads(method: request.method) else {
            var refusal = text("This preview can only be read.", status: .methodNotAllowed)
            refusal.headers["Allow"] = "GET, HEAD"
            return refusal
        }

        var path = String(request.path.dropFirst())
        if request.path.hasSuffix("/") { path += "index.html" }
        if path.hasPrefix(Self.ownFolder) {
            let name = String(path.dropFirst(Self.ownFolder.count))
            if name == "next" { return nextBuild(after: request.after) }
            if let text = ownFiles[name] { return file(Array(text.utf8), named: name) }
        }
        return siteFile(at: path, askedForAs: request.path)
    }

    /// Any other name is a web site that has pointed its own at this machine, to read the figures.
    private static func isThisMachine(_ host: String?) -> Bool {
        let name = host?.lowercased().prefix { $0 != ":" }
        return name == "127.0.0.1" || name == "localhost"
    }

    /// A page may be asked for without its `.html`, as many hosts allow.
    private func siteFile(at path: String, askedForAs address: String) -> HTTPResponse {
        let build = state.latest
        switch build.outcome {
        case .failure(let errors):
            let page = messagePage(titled: "The build failed", saying: errors)
            return reloading(page, of: build, status: .serverError)
        case .site(let files):
            for name in [path, path + ".html"] {
                guard let bytes = files[name] else { continue }
                let isPage = name.hasSuffix(".html")
                return isPage ? reloading(bytes, of: build, status: .ok) : file(bytes, named: name)
            }
            let page = messagePage(
                titled: "No such page", saying: "The site has no file at \(address)")
            return reloading(page, of: build, status: .notFound)
        }
    }

    private func nextBuild(after version: String?) -> HTTPResponse {
        let notice = BuildNotice(of: state.build(after: version))
        do {
            return file(Array(try JSONEncoder().encode(notice)), named: "next.json")
        } catch {
            return text("The build cannot be described: \(error)", status: .serverError)
        }
    }

    private func messagePage(titled title: String, saying text: String) -> [UInt8] {
        func escaped(_ text: String) -> [UInt8] {
            var html = HTML()
            html.append(text: text)
            return html.bytes
        }
        var page = Array((ownFiles["message.html"] ?? "").utf8)
        page.replace("{{title}}".utf8, with: escaped(title))
        page.replace("{{text}}".utf8, with: escaped(text))
        return page
    }

    /// The page with the reload script, and with leave to ask this server for the next build.
    private func reloading(
        _ page: [UInt8], of build: PreviewState.Build, status: HTTPResponse.Status
    ) -> HTTPResponse {
        let policy = "default-src 'none';"
        let widerPolicy = policy + " connect-src 'self';"
        let script = """
            <script src="/\(Self.ownFolder)reload.js" data-version="\(build.version)"></script>

            """
        let allowed = page.replacing(policy.utf8, with: widerPolicy.utf8, maxReplacements: 1)
        return file(allowed + script.utf8, named: "page.html", status: status)
    }

    private func text(_ line: String, status: HTTPResponse.Status) -> HTTPResponse {
        file(Array((line + "\n").utf8), named: "message.txt", status: status)
    }

    /// `name` gives the media type.
    private func file(
        _ bytes: [UInt8], named name: String, status: HTTPResponse.Status = .ok
    ) -> HTTPResponse {
        let headers = [
            "Content-Type": name.mediaType,
            "Cache-Control": "no-store",
            "X-Content-Type-Options": "nosniff",
            // Row data is a script, which any web site could otherwise load from this address.
            "Cross-Origin-Resource-Policy": "same-origin",
        ]
        return HTTPResponse(status: status, headers: headers, body: bytes)
    }
}
