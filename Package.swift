// swift-tools-version: 6.0
import PackageDescription

func cLibrary(_ name: String, pkgConfig: String, apt: [String], brew: String) -> Target {
    .systemLibrary(name: name, pkgConfig: pkgConfig, providers: [.apt(apt), .brew([brew])])
}

// The targets are listed from the bottom up, and docs/architecture.md gives the job of each.
let package = Package(
    name: "expense-site",
    platforms: [.macOS(.v15)],
    products: [.executable(name: "expense-site", targets: ["expense-site"])],
    targets: [
        cLibrary("CArchive", pkgConfig: "libarchive", apt: ["libarchive-dev"], brew: "libarchive"),
        cLibrary(
            "CCmarkGFM", pkgConfig: "libcmark-gfm", apt: ["libcmark-gfm-dev", "libcmark-gfm-extensions-dev"],
            brew: "cmark-gfm"),
        cLibrary("CMicrohttpd", pkgConfig: "libmicrohttpd", apt: ["libmicrohttpd-dev"], brew: "libmicrohttpd"),
        cLibrary("COpenSSL", pkgConfig: "libcrypto", apt: ["libssl-dev"], brew: "openssl@3"),
        cLibrary("CSQLite", pkgConfig: "sqlite3", apt: ["libsqlite3-dev"], brew: "sqlite"),
        cLibrary("CYAML", pkgConfig: "yaml-0.1", apt: ["libyaml-dev"], brew: "libyaml"),

        .systemLibrary(name: "CIconv"),

        .executableTarget(name: "embed-files", path: "Plugins/EmbedFilesTool"),
        .plugin(name: "EmbedFiles", capability: .buildTool(), dependencies: ["embed-files"]),

        .target(name: "Diagnostics"),
        .target(name: "Files", dependencies: ["Diagnostics"]),
        .target(name: "BuiltIn", plugins: ["EmbedFiles"]),
        .target(name: "Archives", dependencies: ["CArchive", "Diagnostics"]),
        .target(name: "YAML", dependencies: ["CYAML", "Diagnostics"]),
        .target(name: "Markup", dependencies: ["CCmarkGFM", "Diagnostics"]),
        .target(name: "Ledger", dependencies: ["Diagnostics"]),
        .target(name: "Intake", dependencies: ["Ledger"]),
        .target(name: "Databases", dependencies: ["Archives", "CSQLite", "Files", "Intake"]),
        .target(
            name: "Statements", dependencies: ["Archives", "CIconv", "Intake"],
            linkerSettings: [.linkedLibrary("iconv", .when(platforms: [.macOS]))]),
        .target(name: "Query", dependencies: ["Ledger"]),
        .target(name: "Reports", dependencies: ["Query"]),
        .target(name: "Definitions", dependencies: ["Files", "Intake", "Markup", "Reports", "YAML"]),
        .target(name: "Planning", dependencies: ["Definitions"]),
        .target(name: "ChartLayout", dependencies: ["Diagnostics"]),
        .target(name: "Rendering", dependencies: ["ChartLayout", "Planning"]),
        .target(name: "Output", dependencies: ["Files"]),
        .target(name: "Encryption", dependencies: ["COpenSSL", "Markup"]),
        .target(name: "Build", dependencies: ["BuiltIn", "Databases", "Encryption", "Output", "Rendering"]),
        .target(name: "Preview", dependencies: ["BuiltIn", "CMicrohttpd", "Files", "Markup"]),
        .target(name: "Demo", dependencies: ["Databases"]),
        .target(name: "Commands", dependencies: ["Build", "Demo", "Preview", "Statements"]),
        .executableTarget(name: "expense-site", dependencies: ["Commands"]),

        .testTarget(name: "ExpenseSiteTests", dependencies: ["Commands", "expense-site"], exclude: ["Fixtures"]),
    ]
)

// It links only with libFuzzer, which `make fuzz` brings.
if Context.environment["EXPENSE_SITE_FUZZ"] != nil {
    package.targets.append(
        .executableTarget(
            name: "fuzz", dependencies: ["Markup", "Output", "Query", "Statements"], path: "Tests/Fuzz",
            exclude: ["Seeds"]))
}
