import Foundation
import Testing

@testable import Preview

@Suite struct PreviewResponderTests {
    private let state = PreviewState(
        .site([
            "index.html": Array("default-src 'none'; front".utf8),
            "tax.html": Array("tax".utf8),
            "rows.js": Array("rows".utf8),
        ]))

    private var reloadScript: String {
        "<script src=\"/.preview/reload.js\" data-version=\"\(state.latest.version)\"></script>\n"
    }

    @Test func aPageGetsTheReloadScriptAndOtherFilesAreLeftAlone() {
        let front = "default-src 'none'; connect-src 'self'; front"
        #expect(text(of: response(to: "/")) == front + reloadScript)
        #expect(text(of: response(to: "/tax")) == "tax" + reloadScript)
        #expect(text(of: response(to: "/rows.js")) == "rows")
        #expect(response(to: "/rows.js").headers["Cross-Origin-Resource-Policy"] == "same-origin")
    }

    @Test func aMissingPageIsNamedAsText() {
        let missing = response(to: "/a<b")
        #expect(missing.status == .notFound)
        #expect(text(of: missing).contains("<pre>The site has no file at /a&lt;b</pre>"))
    }

    @Test func itAnswersOnlyReadsAndOnlyUnderThisMachinesNames() {
        #expect(response(to: "/", host: "LocalHost:8000").status == .ok)
        #expect(response(to: "/", host: "localhost.example").status == .forbidden)
        #expect(response(to: "/", host: nil).status == .forbidden)
        #expect(response(to: "/", method: "POST").status == .methodNotAllowed)
    }

    @Test func theScriptIsToldOfEachBuildAndItsErrors() throws {
        let first = state.latest.version
        #expect(try nextBuild(after: "older") == ["version": first, "errors": nil])

        state.publish(.failure("error: \"a\"\n"))
        let second = state.latest.version
        #expect(second != first)
        #expect(try nextBuild(after: first) == ["version": second, "errors": "error: \"a\"\n"])
        #expect(response(to: "/").status == .serverError)
    }

    private func response(
        to path: String, method: String = "GET", host: String? = "127.0.0.1", after: String? = nil
    ) -> HTTPResponse {
        let request = HTTPRequest(method: method, path: path, host: host, after: after)
        return PreviewResponder(state: state).respond(to: request)
    }

    private func text(of response: HTTPResponse) -> String {
        String(decoding: response.body, as: UTF8.self)
    }

    private func nextBuild(after version: String) throws -> [String: String?] {
        let body = response(to: "/.preview/next", after: version).body
        return try JSONDecoder().decode([String: String?].self, from: Data(body))
    }
}
