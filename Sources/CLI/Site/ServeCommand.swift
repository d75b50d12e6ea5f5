import Foundation
import Preview
import Support

extension Command {
    static let serve = Command(
        name: "serve", summary: "Preview the site on this machine, reloading as its sources change",
        examples: [
            "expense-site serve --open", "expense-site serve --database ~/money.sqlite --port 0",
        ],
        flags: [
            Flag(
                "port", "N",
                help: "the port (default: \(Preview.defaultPort) or the next free one; 0 takes any)"
            ),
            Flag("open", help: "open the site in a browser"), .drafts,
        ]
    ) { invocation in
        let port = try invocation.value("port") { source -> UInt16 in
            guard let port = UInt16(source.text) else {
                throw Diagnostic("\(source.text.quoted) is not a port from 0 to 65535")
            }
            return port
        }
        _ = try invocation.flagSettings()
        let signals = StopSignals()
        defer { withExtendedLifetime(signals) {} }

        let builder = PreviewBuilder(invocation)
        let stamps = FileStamps(of: builder.watched)
        let preview = try Preview(showing: builder.build(), port: port)
        try invocation.environment.output.write(preview.url + "\n")
        invocation.say(["Serving until you press Ctrl-C."])
        if invocation.has("open") { openInBrowser(preview.url, invocation) }
        preview.watch(
            { builder.watched }, since: stamps, until: signals.stop, rebuild: builder.build)
    }

    private static func openInBrowser(_ url: String, _ invocation: Invocation) {
        #if os(macOS)
            let opener = "open"
        #else
            let opener = "xdg-open"
        #endif
        let process = Process()
        process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
        process.arguments = [opener, url]
        process.standardOutput = FileHandle.nullDevice
        if (try? process.run()) == nil {
            invocation.say(["Cannot start \(opener): open \(url) yourself."])
        }
    }
}
