import Foundation
import Support

/// Gets a PDF's words from poppler's `pdftotext`. It is a separate program because its licence
/// forbids linking it, and that also lets the system limit its time and memory.
struct PDFToText {
    private static let mostOutputBytes = 64 << 20

    let access: PDFAccess

    /// The words of each page. Throws if the program is missing or the file cannot be opened.
    func pages(of bytes: [UInt8], named name: String) throws -> [[PDFWord]] {
        let folders = access.searchPath.split(separator: ":").filter { $0.hasPrefix("/") }
        guard let program = folders.map({ Path(String($0)) / "pdftotext" }).first(where: \.isFile)
        else {
            throw Diagnostic(
                "reading a PDF needs the program pdftotext, which is not installed",
                hint:
                    "install it with 'apt install poppler-utils' or 'brew install poppler', or download the statement as CSV"
            )
        }
        return try Path.withTemporaryFolder { folder in
            try (folder / "in.pdf").create(bytes)
            for password in [nil] + access.knownPasswords {
                if let output = try run(program, in: folder, password: password) {
                    return try Self.pages(in: output)
                }
            }
            guard let typed = access.newPassword(for: name),
                let output = try run(program, in: folder, password: typed)
            else {
                throw Diagnostic(
                    access.knownPasswords.isEmpty
                        ? "this PDF has a password" : "the password does not open this PDF",
                    hint: "set \(PDFAccess.passwordVariable), or run this in a terminal to be asked"
                )
            }
            return try Self.pages(in: output)
        }
    }

    /// Nil if the password is wrong.
    private func run(_ program: Path, in folder: Path, password: String?) throws -> [UInt8]? {
        // macOS has no limit on memory, and refuses to set one.
        let script = """
            ulimit -t \(Limits.pdfSeconds); ulimit -f \(Self.mostOutputBytes / 512)
            ulimit -v \(Limits.pdfMemoryBytes / 1024) 2>/dev/null
            exec "$@" in.pdf out.html 2>errors
            """
        let options =
            ["-bbox", "-enc", "UTF-8", "-l", String(Limits.pdfPages + 1)]
            + (password.map { ["-upw", $0] } ?? [])
        let process = Process()
        process.executableURL = URL(fileURLWithPath: "/bin/sh")
        process.arguments = ["-c", script, "sh", program.string] + options
        process.currentDirectoryURL = URL(fileURLWithPath: folder.string)
        process.standardInput = FileHandle.nullDevice
        let ended = DispatchSemaphore(value: 0)
        process.terminationHandler = { _ in ended.signal() }
        try process.run()
        ended.wait()

        if process.terminationReason == .exit, process.terminationStatus == 0 {
            let output = try (folder / "out.html").read()
            // Past the limit on its output, it writes no more and still succeeds.
            if output.suffix(20).contains("</html>".utf8) { return output }
        }
        let errors = String(decoding: try (folder / "errors").read(upTo: 4096), as: UTF8.self)
        if errors.contains("Incorrect password") { return nil }
        guard process.terminationReason == .exit, process.terminationStatus != 0 else {
            throw Diagnostic(
                """
                this PDF needs more than the limits of \(Limits.pdfSeconds) seconds, \
                \(Limits.megabytes(Limits.pdfMemoryBytes)) of memory and \(Limits.megabytes(Self.mostOutputBytes)) of words
                """, hint: "download the statement as CSV")
        }
        let reason = errors.split(separator: "\n").last.map(String.init) ?? "no reason given"
        throw Diagnostic(
            "this PDF is damaged or cut off (\(reason.shortened(to: 80).printable))",
            hint: "download it again")
    }

    /// `output` is what `pdftotext -bbox` writes.
    static func pages(in output: [UInt8]) throws -> [[PDFWord]] {
        var pages: [[PDFWord]] = []
        var box: [Double] = []
        var text = ""
        try HTMLStream.read(output) { event in
            switch event {
            case .start("page", _):
                pages.append([])
            case .start("word", let attributes):
                box = ["xmin", "xmax", "ymin", "ymax"].compactMap {
                    attributes[$0].flatMap(Double.init)
                }.filter(\.isFinite)
                text = ""
            case .text(let piece):
                text += piece
            case .end("word") where box.count == 4 && !pages.isEmpty:
                guard let word = text.singleSpaced, box[0] <= box[1], box[2] < box[3] else {
                    return
                }
                pages[pages.count - 1].append(
                    PDFWord(text: word, left: box[0], right: box[1], top: box[2], bottom: box[3]))
            default:
                break
            }
        }
        guard pages.count <= Limits.pdfPages else {
            throw Diagnostic(
                "this PDF has more than the limit of \(Limits.pdfPages) pages",
                hint: "download shorter periods")
        }
        return pages
    }
}
