import Foundation
import PackagePlugin

/// Compiles the built-in pages, the theme and the other bundled files into the program.
@main
struct EmbedFiles: BuildToolPlugin {
    private static let folders = ["content", "templates", "resources"]

    func createBuildCommands(context: PluginContext, target: Target) throws -> [Command] {
        let root = context.package.directoryURL
        let paths = try Self.folders.flatMap { folder in
            try FileManager.default.subpathsOfDirectory(atPath: root.appending(path: folder).path)
                .filter {
                    $0.contains(".") && !$0.split(separator: "/").contains { $0.hasPrefix(".") }
                }
                .map { "\(folder)/\($0)" }
        }.sorted()
        let output = context.pluginWorkDirectoryURL.appending(path: "EmbeddedFiles.swift")
        return [
            .buildCommand(
                displayName: "Embedding \(paths.count) files",
                executable: try context.tool(named: "embed-files").url,
                arguments: [output.path, root.path] + paths,
                inputFiles: paths.map { root.appending(path: $0) },
                outputFiles: [output])
        ]
    }
}
