import Foundation
import Preview
import Support

/// `serve`: the site from memory, until Ctrl-C. A build that fails is shown, and ends nothing.
struct ServeCommand: Command {
    let name = "serve"
    let summary = "Preview the site on this machine, reloading as its sources change"
    let examples = [
        "expense-site serve --open",
        "expense-site serve --database ~/money.sqlite --port 0",
    ]

    let port = ValueFlag<UInt16>(
        "port", "N",
        help: "the port (default: \(Preview.defaultPort) or the next free one; 0 takes any)"
    ) { source in
        guard let port = UInt16(source.text) else {
            throw Diagnostic("\(source.text.quoted) is not a port from 0 to 65535")
        }
        return port
    }
    let open = Switch("open", help: "open the site in a browser")
    let drafts = Switch.drafts

    func run(_ invocation: Invocation) throws {
        let wantedPort = try invocation[port]
        // No change to a file could mend a bad flag, so it must not wait to fail a build.
        _ = try SettingFlags(invocation)
        let signals = StopSignals()
        defer { withExtendedLifetime(signals) {} }

        let builder = PreviewBuilder(invocation, includesDrafts: invocation[drafts])
        // Taken first, so that a change during the first build leads to a second.
        let stamps = FileStamps(of: builder.watched)
        let preview = try Preview(showing: builder.build(), port: wantedPort)
        try invocation.print([preview.url])
        invocation.say(["Serving until you press Ctrl-C."])
        if invocation[open] { openInBrowser(preview.url, for: invocation) }
        preview.watch(
            { builder.watched }, since: stamps, until: signals.stop, rebuild: builder.build)
    }

    private func openInBrowser(_ url: String, for invocation: Invocation) {
        #if os(macOS)
            let opener = "open"
        #else
            let opener = "xdg-open"
        #endif
        let process = Process()
        process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
        process.arguments = [opener, url]
        process.standardOutput = FileHandle.nullDevice
        do {
            try process.run()
        } catch {
            invocation.say(["Cannot start \(opener): open \(url) yourself."])
        }
    }
}
