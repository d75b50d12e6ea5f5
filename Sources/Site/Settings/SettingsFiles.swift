import Markup
import Support

/// A settings file and those that it extends. A path is relative to the file that it is written in.
struct SettingsFiles {
    /// Messages name files as seen from here.
    let folder: Path
    private let home: Path?
    private let log: DiagnosticLog
    /// The files that have been read, each before the one that it extends.
    private(set) var paths: [Path] = []
    /// Each `publish` that a file further down the chain replaces.
    private(set) var replacedPublishing: [YAMLNode] = []
    private var folderOfFile: [SourceFile: Path] = [:]

    init(folder: Path, home: Path?, log: DiagnosticLog) {
        self.folder = folder
        self.home = home
        self.log = log
    }

    /// The file's keys over those that it inherits. A key replaces the inherited one whole.
    mutating func read(_ file: Path) throws -> Keys {
        let source = try file.readSource(named: file.shown(from: folder))
        paths.append(file)
        folderOfFile[source] = file.parent
        let keys = try Keys(
            YAMLParser.parse(source.whole), known: SettingsReader.keys,
            nested: SettingsReader.nestedKeys, log: log)
        guard let extends = keys["extends"] else { return keys }

        let inherited = try read(extendedFile(extends))
        if let own = keys["publish"], let replaced = inherited["publish"] {
            replacedPublishing.append(replaced)
            try warnOfLostKeys(of: replaced, in: own)
        }
        return keys.overriding(inherited)
    }

    func path(_ node: YAMLNode) throws -> Path {
        let text = try node.text().text
        if text.hasPrefix("~/"), let home { return home / String(text.dropFirst("~/".count)) }
        return (folderOfFile[node.span.file] ?? folder) / text
    }

    private func extendedFile(_ node: YAMLNode) throws -> Path {
        let file = try path(node)
        guard file.isFile else {
            throw Diagnostic(
                "there is no settings file at \(file.shown(from: folder))", at: node.span)
        }
        guard !paths.contains(where: { $0.resolved == file.resolved }) else {
            throw Diagnostic("these settings files extend each other in a circle", at: node.span)
        }
        guard paths.count <= Limits.nesting else {
            throw Diagnostic(
                "'extends' is nested deeper than the limit of \(Limits.nesting) levels",
                at: node.span)
        }
        return file
    }

    /// Losing a key of `publish` unnoticed would publish more than its owner meant to.
    private func warnOfLostKeys(of replaced: YAMLNode, in own: YAMLNode) throws {
        let kept = try own.entries().map(\.key.text)
        for key in try replaced.entries().map(\.key.text) {
            if key == "arguments" || kept.contains(key) { continue }
            log.warn(
                """
                this replaces all of the extended file's 'publish', so its \(key.quoted) no longer \
                holds
                """, at: own.span, hint: "repeat it here if it should")
        }
    }
}
