import Foundation

/// The folder that holds a field's files, such as receipts. No path that a row has leads out of it.
package struct AttachmentFolder: Sendable {
    /// An SVG or an HTML file could run a script as part of the site.
    private static let suffixes = [
        ".pdf", ".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif", ".heic", ".heif", ".tif",
        ".tiff", ".bmp",
    ]

    package let path: Path
    /// Messages name files as seen from here.
    private let workingFolder: Path

    package init(_ path: Path, seenFrom workingFolder: Path) {
        self.path = path
        self.workingFolder = workingFolder
    }

    /// The paths in a row's value, each as a program may have written it: as a `file:` address, or
    /// with backslashes.
    package static func paths(in value: String?) -> [String] {
        (value ?? "").split(whereSeparator: \.isNewline).compactMap { line in
            var text = String(line).trimmed
            if text.lowercased().hasPrefix("file:") {
                let rest = String(text.dropFirst("file:".count))
                text = rest.removingPercentEncoding ?? rest
            }
            return text.isEmpty ? nil : text.replacing("\\", with: "/")
        }
    }

    /// The file that one of those paths names, without symbolic links. The path may start with the
    /// folder's own name. Throws unless it is an image or a PDF inside the folder.
    package func file(at written: String) throws -> Path {
        guard !written.contains("://"), !written.utf8.contains(0) else {
            throw Diagnostic("\(written.quoted) is not the path of a file")
        }
        let startsWithFolder = Path.split(written).first == path.name && !(path / written).exists
        let file = ((startsWithFolder ? path.parent : path) / written).resolved
        guard path.resolved.contains(file) else {
            throw Diagnostic(
                "\(written.quoted) lies outside the folder \(path.shown(from: workingFolder))")
        }
        try check(file)
        return file
    }

    /// Copies a file in, unless it is there, and returns its path in the folder. Another file of the
    /// same name is never replaced.
    package func take(_ original: Path) throws -> String {
        let file = original.resolved
        try check(file)
        if path.resolved.contains(file) { return file.relative(to: path.resolved) }
        try path.createFolder()
        let bytes = try file.read()
        let plainName = file.name.replacing(/[\\\v]/, with: "-").trimmed
        let dot = plainName.lastIndex(of: ".") ?? plainName.endIndex
        var name = plainName
        var number = 1
        while (path / name).status(followingLinks: false) != nil {
            if (try? (path / name).read()) == bytes { return name }
            number += 1
            name = "\(plainName[..<dot])-\(number)\(plainName[dot...])"
        }
        try (path / name).create(bytes)
        return name
    }

    private func check(_ file: Path) throws {
        let name = file.shown(from: workingFolder.resolved)
        guard let status = file.status(), status.kind == .file else {
            throw Diagnostic("there is no file \(name)")
        }
        guard Self.suffixes.contains(where: file.name.lowercased().hasSuffix) else {
            throw Diagnostic("\(name) is not a PDF or a picture such as JPEG or PNG")
        }
        guard status.size <= Limits.attachmentBytes else {
            throw Diagnostic(
                "\(name) is larger than the limit of \(Limits.megabytes(Limits.attachmentBytes))")
        }
    }
}
