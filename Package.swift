// swift-tools-version: 6.0
import PackageDescription

func cLibrary(_ name: String, pkgConfig: String, apt: [String], brew: String) -> Target {
    .systemLibrary(name: name, pkgConfig: pkgConfig, providers: [.apt(apt), .brew([brew])])
}

// The targets are listed from the bottom up, and docs/architecture.md gives the job of each. Each names every
// module that it imports, or an incremental build would miss a change to one that it reaches through another.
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

        .target(name: "Basics"),
        .target(name: "Diagnostics", dependencies: ["Basics"]),
        .target(name: "Files", dependencies: ["Diagnostics"]),
        .target(name: "BuiltIn", plugins: ["EmbedFiles"]),
        .target(name: "Archives", dependencies: ["Basics", "CArchive", "Diagnostics"]),
        .target(name: "YAML", dependencies: ["Basics", "CYAML", "Diagnostics"]),
        .target(name: "Markup", dependencies: ["Basics", "CCmarkGFM", "Diagnostics"]),
        .target(name: "Ledger", dependencies: ["Basics", "Diagnostics"]),
        .target(name: "Intake", dependencies: ["Basics", "Diagnostics", "Ledger"]),
        .target(
            name: "Databases",
            dependencies: ["Archives", "Basics", "CSQLite", "Diagnostics", "Files", "Intake", "Ledger"]),
        .target(
            name: "Statements", dependencies: ["Archives", "Basics", "CIconv", "Diagnostics", "Intake", "Ledger"],
            linkerSettings: [.linkedLibrary("iconv", .when(platforms: [.macOS]))]),
        .target(name: "Query", dependencies: ["Basics", "Diagnostics", "Ledger"]),
        .target(name: "Reports", dependencies: ["Basics", "Diagnostics", "Ledger", "Query"]),
        .target(
            name: "Definitions",
            dependencies: ["Basics", "Diagnostics", "Files", "Intake", "Ledger", "Markup", "Query", "Reports", "YAML"]),
        .target(
            name: "Planning",
            dependencies: ["Basics", "Definitions", "Diagnostics", "Files", "Ledger", "Markup", "Query", "Reports"]),
        .target(name: "Advice", dependencies: ["Basics", "Diagnostics", "Ledger"]),
        .target(name: "ChartLayout", dependencies: ["Basics"]),
        .target(
            name: "Rendering",
            dependencies: [
                "Basics", "ChartLayout", "Definitions", "Diagnostics", "Files", "Ledger", "Markup", "Planning", "Query",
                "Reports",
            ]),
        .target(name: "Output", dependencies: ["Basics", "Diagnostics", "Files"]),
        .target(name: "Encryption", dependencies: ["Basics", "COpenSSL", "Diagnostics"]),
        .target(
            name: "Build",
            dependencies: [
                "Advice", "Basics", "BuiltIn", "Databases", "Definitions", "Diagnostics", "Encryption", "Files",
                "Intake", "Ledger", "Markup", "Output", "Planning", "Query", "Rendering", "Reports",
            ]),
        .target(name: "Preview", dependencies: ["Basics", "BuiltIn", "CMicrohttpd", "Diagnostics", "Files", "Markup"]),
        .target(name: "Demo", dependencies: ["Databases", "Files", "Intake", "Ledger"]),
        .target(
            name: "Commands",
            dependencies: [
                "Advice", "Basics", "Build", "BuiltIn", "Databases", "Definitions", "Demo", "Diagnostics", "Encryption",
                "Files", "Intake", "Ledger", "Output", "Preview", "Query", "Reports", "Statements", "YAML",
            ]),
        .executableTarget(name: "expense-site", dependencies: ["Commands"]),

        .target(name: "StoredZip", path: "Tests/StoredZip"),
        .testTarget(
            name: "ExpenseSiteTests",
            dependencies: [
                "Basics", "Commands", "Databases", "Demo", "Diagnostics", "Files", "Ledger", "Markup", "Preview",
                "Query", "Reports", "StoredZip", "YAML", "expense-site",
            ], exclude: ["Fixtures"]),
    ]
)

// A file must import each module whose extensions it uses, so the dependencies above are all that there are.
for target in package.targets where target.type == .regular {
    target.swiftSettings = [.enableUpcomingFeature("MemberImportVisibility")]
}

// It links only with libFuzzer, which `make fuzz` brings.
if Context.environment["EXPENSE_SITE_FUZZ"] != nil {
    package.targets.append(
        .executableTarget(
            name: "fuzz",
            dependencies: [
                "Basics", "Diagnostics", "Intake", "Ledger", "Markup", "Output", "Query", "Statements", "StoredZip",
            ], path: "Tests/Fuzz",
            exclude: ["Seeds"]))
}
