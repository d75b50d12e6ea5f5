import Foundation
import PackagePlugin

/// Compiles the built-in pages, the theme and the other bundled files into the program.
@main
struct EmbedFiles: BuildToolPlugin {
    private static let folders = ["content", "templates", "resources"]

    func createBuildCommands(context: PluginContext, target: Target) throws -> [Command] {
        let root = context.package.directoryURL
        let paths = try Self.folders.flatMap { try files(in: $0, of: root) }.sorted()
        let output = context.pluginWorkDirectoryURL.appending(path: "EmbeddedFiles.swift")
        let command = Command.buildCommand(
            displayName: "Embedding \(paths.count) files",
            executable: try context.tool(named: "embed-files").url,
            arguments: [output.path, root.path] + paths,
            inputFiles: paths.map { root.appending(path: $0) },
            outputFiles: [output])
        return [command]
    }

    /// The paths, from `root`, of the files below a folder. Hidden ones are left out, and a file is
    /// told from a folder by its extension.
    private func files(in folder: String, of root: URL) throws -> [String] {
        let location = root.appending(path: folder).path
        var files: [String] = []
        for path in try FileManager.default.subpathsOfDirectory(atPath: location) {
            let hasExtension = path.contains(".")
            let isHidden = path.split(separator: "/").contains { $0.hasPrefix(".") }
            if hasExtension, !isHidden { files.append("\(folder)/\(path)") }
        }
        return files
    }
}
