import Publishing
import Site
import Support

/// `export`: one page, with all that it needs inside it.
struct ExportCommand: Command {
    let name = "export"
    let operands = Operands.exactly("PAGE")
    let summary = "Write one page as a single HTML file, to mail"
    let examples = [
        "expense-site export tax --output tax.html",
        "expense-site export months/2025-03 --output march.html",
    ]

    let output = PathFlag("output", "FILE", help: "the file to write")
    let encrypt = Switch("encrypt", help: "lock it with a passphrase, even if the site is not")
    let drafts = Switch.drafts

    func run(_ invocation: Invocation) throws {
        guard let file = invocation[output] else { throw UsageError("export needs --output FILE") }
        var site = try SiteLoader(invocation, includesDrafts: invocation[drafts]).load()
        let page = PageRequest(named: invocation.operands[0], in: site)
        site.onlyPage = page
        if invocation[encrypt] { site.settings.publishing.isEncrypted = true }
        let passphrase = try PassphraseSource(invocation.environment).passphrase(for: site)
        let destination = try ExportedPage(
            page, of: site, to: file, passphrase: passphrase)
        let result = try Pipeline(site).run(to: destination)

        let fileName = invocation.environment.name(of: file)
        if !isNamedAsHTML(file) {
            invocation.log.warn(
                "\(fileName) is an HTML file, whatever its name says",
                hint: "end its name in .html; for a PDF, open it and print it")
        }
        invocation.say(BuildSummary(of: result, site: site, subject: "file").lines)
        invocation.say(["Wrote \(fileName)."])
    }

    private func isNamedAsHTML(_ file: Path) -> Bool {
        let name = file.name.lowercased()
        return name.hasSuffix(".html") || name.hasSuffix(".htm")
    }
}
