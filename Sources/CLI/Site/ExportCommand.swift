import Site
import Support

extension Command {
    static let export = Command(
        name: "export", operands: "PAGE", operandCount: 1...1,
        summary: "Write one page as a single HTML file, to mail",
        examples: [
            "expense-site export tax --output tax.html",
            "expense-site export months/2025-03 --output march.html",
        ],
        flags: [Flag("output", "FILE", help: "the file to write"), .drafts]
    ) { invocation in
        guard let output = invocation.path("output") else {
            throw UsageError("export needs --output FILE")
        }
        let site = try invocation.site()
        let page = SourceText(invocation.operands[0], named: "page")
        let result = try site.export(page, to: output, passphrase: invocation.passphrase(for: site))
        if ![".html", ".htm"].contains(where: output.name.lowercased().hasSuffix) {
            site.log.warn(
                "\(site.name(of: output)) is an HTML file, whatever its name says",
                hint: "end its name in .html; for a PDF, open it and print it")
        }
        invocation.say(
            result.summary(of: site, subject: "file") + ["Wrote \(site.name(of: output))."])
    }
}
