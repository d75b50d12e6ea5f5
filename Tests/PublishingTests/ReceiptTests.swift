import Foundation
import Support
import Testing

@testable import TestSupport

struct ReceiptTests {
    private static let list = block("expenses", "fields: [date, scan, amount]")
    private static let passphrase = ["EXPENSE_SITE_PASSPHRASE": "plum orbit velvet canyon mosaic"]

    private func site(_ settings: String = "", page: String = list) throws -> Sandbox {
        let site = try Sandbox.invoices(
            settings: "fields: {scan: {as: file, folder: scans}}\n" + settings, page: page)
        for name in ["desk.pdf", "hotel.png", "unused.pdf"] {
            try site.write("inside \(name)", to: "scans/" + name)
        }
        return site
    }

    private func files(of site: Sandbox) throws -> [String] {
        try site.contents().keys.filter { $0.hasPrefix("files/") }.sorted()
    }

    @Test(arguments: [
        ("", list, ["desk.pdf", "hotel.png"]),
        ("publish: {predicate: id != 3}", list, ["desk.pdf"]),
        ("", block("expenses", "fields: [scan]", "period: 2025-02"), ["hotel.png"]),
        ("", block("expenses", "fields: [scan]", "sort: dateOldest", "limit: 1"), ["desk.pdf"]),
        ("", block("expenses"), []),
    ])
    func onlyTheFilesOfListedRowsArePublished(settings: String, page: String, names: [String])
        throws
    {
        let site = try site(settings, page: page)
        #expect(try !site.run("build").messages.contains("warning"))
        #expect(try files(of: site) == names.map { "files/scan/" + $0 })
        #expect(try site.brokenLinks() == [])
        for name in Set(["desk.pdf", "hotel.png"]).subtracting(names) {
            #expect(try site.contents().values.allSatisfy { $0.firstRange(of: name.utf8) == nil })
        }
    }

    @Test(arguments: [
        ("../secret.pdf", "lies outside"), ("scans/../secret.pdf", "lies outside"),
        ("link.pdf", "lies outside"),
        ("out/secret.pdf", "lies outside"), ("..\\secret.pdf", "lies outside"),
        ("ROOT/secret.pdf", "lies outside"),
        ("file://ROOT/scans/%2E%2E/secret.pdf", "lies outside"),
        ("gone.pdf", "there is no file scans/gone.pdf"),
        ("drawing.svg", "is not a PDF or a picture"),
        ("https://example.org/a.pdf", "is not the path of a file"),
    ])
    func noPathLeadsOutOfTheFolder(path: String, reason: String) throws {
        let site = try site()
        try site.write("the secret", to: "secret.pdf")
        try site.write("<svg/>", to: "scans/drawing.svg")
        try FileManager.default.createSymbolicLink(
            atPath: (site.folder / "scans/link.pdf").string, withDestinationPath: "../secret.pdf")
        try FileManager.default.createSymbolicLink(
            atPath: (site.folder / "scans/out").string, withDestinationPath: "..")
        try site.execute(
            "UPDATE expenses SET scan = '\(path.replacing("ROOT", with: site.folder.string))' WHERE id = 1"
        )
        let messages = try site.run("build").messages
        #expect(
            messages.contains("the scan of row 1 (2025-01-10, 119.00, 'Desk') is left out")
                && messages.contains(reason), "\(messages)")
        #expect(try files(of: site) == ["files/scan/hotel.png"])
        #expect(
            try site.contents().values.allSatisfy {
                $0.firstRange(of: site.folder.name.utf8) == nil
            })
    }

    @Test(arguments: [
        "scans/desk.pdf", "ROOT/scans/desk.pdf", "file://ROOT/scans/d%65sk.pdf", " .\\desk.pdf",
    ])
    func aPathMayBeWrittenAsProgramsDo(path: String) throws {
        let site = try site()
        try site.execute(
            "UPDATE expenses SET scan = '\(path.replacing("ROOT", with: site.folder.string))' WHERE id = 1"
        )
        try site.run("build")
        #expect(try site.read("public/files/scan/desk.pdf") == "inside desk.pdf")
    }

    @Test func theReceiptOfAWithheldPartIsLeftOut() throws {
        let site = try site(
            "rules: [{if: id == 1, split: [{amount: 9, set: {category: Health}}]}]\npublish: {predicate: category != 'Health'}"
        )
        #expect(
            try site.run("build").messages.contains("'desk.pdf' is left out, since it also belongs")
        )
        #expect(try files(of: site) == ["files/scan/hotel.png"])
    }

    @Test func anEncryptedSiteSealsReceiptsAndWarnsOfDocuments() throws {
        let site = try site("publish: {encrypt: true}")
        site.variables.merge(Self.passphrase) { $1 }
        try site.write("body { background: url(paper.png) }", to: "static/custom.css")
        for name in ["paper.png", "favicon.ico", "CNAME"] {
            try site.write("x", to: "static/" + name)
        }
        #expect(try !site.run("build").messages.contains("warning"))
        #expect(try files(of: site).map { $0.hasSuffix(".sealed.js") } == [true, true])
        #expect(
            try site.contents().allSatisfy {
                !$0.key.contains("desk") && $0.value.firstRange(of: "desk.pdf".utf8) == nil
            })

        for name in ["bill.pdf", "till.jpg"] { try site.write("x", to: "static/" + name) }
        #expect(
            try site.run("build").messages.contains(
                "static/bill.pdf and 1 more file can be read without the passphrase"))
    }

    @Test func anExportHoldsItsOwnFilesOnceAndIgnoresOtherPages() throws {
        let site = try site()
        try site.write(
            "---\nwithin: january.md\n---\n[Gone](broken.md) [Other](months/x.md)\n" + Self.list,
            to: "content/mine.md")
        try site.write("---\nperiod: 2025-01\n---\n", to: "content/january.md")
        try site.write("---\npredicate: amout >\n", to: "content/broken.md")
        try site.write("@import 'more/type.css';", to: "static/custom.css")
        try site.write("@font-face { src: url(\"../a.woff2?v=1\") }", to: "static/more/type.css")
        try site.write("font", to: "static/a.woff2")
        try site.write("logo", to: "static/logo.png")
        try site.write(
            "<img alt=\"\" src=\"{{site.root}}logo.png\">", to: "templates/menu.mustache")
        try site.run("export", "mine", "--output", "mine.html")
        let html = try site.read("mine.html")
        func count(_ contents: String) -> Int {
            html.ranges(of: "base64," + Array(contents.utf8).base64 + "\"").count
        }
        #expect(
            ["inside desk.pdf", "inside hotel.png", "font", "logo"].map(count) == [1, 0, 1, 1])

        site.variables.merge(Self.passphrase) { $1 }
        #expect(
            try site.run("export", "mine", "--encrypt", "--output", "mine.html").messages.contains(
                "and is encrypted"))
        #expect(try !site.read("mine.html").contains("desk.pdf"))
    }

    @Test func addAndEditCopyAReceiptInWithoutReplacingAnother() throws {
        let site = try Sandbox(files: [
            "a/scan.pdf": "one", "b/scan.pdf": "two", "note.txt": "",
            "content/index.md": block("expenses", "fields: [receipt]"),
        ])
        try site.run("add", "5", "Ink", "--receipt", "a/scan.pdf")
        try site.run("add", "6", "Pen")
        try site.run("add", "7", "Pad", "--receipt", "a/scan.pdf")
        try site.run("edit", "2", "--receipt", "b/scan.pdf")
        #expect(try site.column("receipt") == ["scan.pdf", "scan-2.pdf", "scan.pdf"])
        try site.run("build")
        #expect(try site.read("public/files/receipt/scan-2.pdf") == "two")

        #expect(
            try site.failure("add", "8", "Bad", "--receipt", "note.txt").contains("is not a PDF"))
        #expect(try site.run("delete", "2").output.contains("--receipt receipts/scan-2.pdf"))
        try site.run("edit", "1", "--receipt", "")
        #expect(try site.column("receipt") == ["", "scan.pdf"])
    }
}
