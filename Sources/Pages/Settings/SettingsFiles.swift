import Markup
import Support

/// A settings file and those that it extends. A path is relative to the file in which it is written.
struct SettingsFiles {
    let folder: Path
    let home: Path?
    let log: DiagnosticLog
    private(set) var paths: [Path] = []
    /// Each `publish` that a file further down the chain replaces.
    private(set) var replacedPublishing: [YAMLNode] = []
    private var folders: [SourceFile: Path] = [:]

    init(folder: Path, home: Path?, log: DiagnosticLog) {
        self.folder = folder
        self.home = home
        self.log = log
    }

    mutating func read(_ file: Path) throws -> Keys {
        let source = try file.readSource(named: file.shown(from: folder))
        paths.append(file)
        folders[source] = file.parent
        let keys = try Keys(
            YAMLParser.parse(source.whole), known: Settings.keys, nested: Settings.nestedKeys,
            log: log)
        guard let node = keys["extends"] else { return keys }
        let base = try path(node)
        guard base.isFile else {
            throw Diagnostic(
                "there is no settings file at \(base.shown(from: folder))", at: node.span)
        }
        guard !paths.contains(where: { $0.resolved == base.resolved }) else {
            throw Diagnostic("these settings files extend each other in a circle", at: node.span)
        }
        guard paths.count <= Limits.nesting else {
            throw Diagnostic(
                "'extends' is nested deeper than the limit of \(Limits.nesting) levels",
                at: node.span)
        }
        let inherited = try read(base)
        if let own = keys["publish"], let replaced = inherited["publish"] {
            replacedPublishing.append(replaced)
            let kept = try own.entries().map(\.key.text)
            for lost in try replaced.entries().map(\.key.text)
            where lost != "arguments" && !kept.contains(lost) {
                log.warn(
                    "this replaces all of the extended file's 'publish', so its \(lost.quoted) no longer holds",
                    at: own.span, hint: "repeat it here if it should")
            }
        }
        return keys.overriding(inherited)
    }

    func path(_ node: YAMLNode) throws -> Path {
        let text = try node.text().text
        if text.hasPrefix("~/"), let home { return home / String(text.dropFirst(2)) }
        return (folders[node.span.file] ?? folder) / text
    }
}
