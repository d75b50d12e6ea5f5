// swift-tools-version: 6.0
import PackageDescription

/// A C library of the system, which one wrapper imports.
func cLibrary(_ name: String, pkgConfig: String, apt: [String], brew: String) -> Target {
    .systemLibrary(
        name: name, path: "Sources/C/\(name)", pkgConfig: pkgConfig,
        providers: [.apt(apt), .brew([brew])])
}

/// A module must name every module that it imports, or an incremental build would miss a change to
/// one that it reaches through another. The compiler holds each file to its imports.
func module(_ name: String, uses dependencies: [String]) -> Target {
    .target(
        name: name, dependencies: dependencies.map { .target(name: $0) },
        swiftSettings: [.enableUpcomingFeature("MemberImportVisibility")])
}

/// A module's tests may use that module, what it uses, and the helpers that run the real program.
func tests(of module: Target) -> Target {
    let helpers: [Target.Dependency] = ["TestSupport", "StoredZip"]
    return .testTarget(
        name: module.name + "Tests",
        dependencies: [.target(name: module.name)] + module.dependencies + helpers)
}

let cLibraries: [Target] = [
    cLibrary("CArchive", pkgConfig: "libarchive", apt: ["libarchive-dev"], brew: "libarchive"),
    cLibrary(
        "CCmarkGFM", pkgConfig: "libcmark-gfm",
        apt: ["libcmark-gfm-dev", "libcmark-gfm-extensions-dev"], brew: "cmark-gfm"),
    .systemLibrary(name: "CIconv", path: "Sources/C/CIconv"),
    cLibrary("CLibXML2", pkgConfig: "libxml-2.0", apt: ["libxml2-dev"], brew: "libxml2"),
    cLibrary(
        "CMicrohttpd", pkgConfig: "libmicrohttpd", apt: ["libmicrohttpd-dev"],
        brew: "libmicrohttpd"),
    .systemLibrary(name: "CLocale", path: "Sources/C/CLocale"),
    .systemLibrary(name: "CMalloc", path: "Sources/C/CMalloc"),
    cLibrary("COpenSSL", pkgConfig: "libcrypto", apt: ["libssl-dev"], brew: "openssl@3"),
    cLibrary("CSQLite", pkgConfig: "sqlite3", apt: ["libsqlite3-dev"], brew: "sqlite"),
    cLibrary("CUchardet", pkgConfig: "uchardet", apt: ["libuchardet-dev"], brew: "uchardet"),
    cLibrary("CYAML", pkgConfig: "yaml-0.1", apt: ["libyaml-dev"], brew: "libyaml"),
]

/// From the bottom up. docs/architecture.md gives the job of each.
let modules: [Target] = [
    module("Support", uses: ["CLocale"]),

    module("Markup", uses: ["CCmarkGFM", "CYAML", "Support"]),

    module("Ledger", uses: ["Support"]),

    module("Query", uses: ["Ledger", "Support"]),

    module(
        "Readers",
        uses: ["CArchive", "CIconv", "CLibXML2", "CSQLite", "CUchardet", "Ledger", "Support"]),

    module("Store", uses: ["Ledger", "Readers", "Support"]),

    module("Bookkeeping", uses: ["BuiltIn", "Ledger", "Query", "Readers", "Support"]),

    module("Reports", uses: ["Ledger", "Query", "Support"]),

    module("Pages", uses: ["Ledger", "Markup", "Query", "Reports", "Support"]),

    module("Publishing", uses: ["COpenSSL", "Ledger", "Markup", "Pages", "Query", "Support"]),

    module(
        "Site",
        uses: [
            "Bookkeeping", "BuiltIn", "CMalloc", "Ledger", "Markup", "Pages", "Publishing", "Query",
            "Readers",
            "Reports", "Store", "Support",
        ]),

    module("Preview", uses: ["BuiltIn", "CMicrohttpd", "Markup", "Support"]),

    module(
        "CLI",
        uses: [
            "Bookkeeping", "BuiltIn", "Ledger", "Markup", "Pages", "Preview", "Publishing", "Query",
            "Readers", "Reports", "Site", "Store", "Support",
        ]),
]

/// The built-in pages, theme and words, compiled into the program.
let embeddedFiles: [Target] = [
    .executableTarget(name: "embed-files", path: "Plugins/EmbedFilesTool"),
    .plugin(name: "EmbedFiles", capability: .buildTool(), dependencies: ["embed-files"]),
    .target(name: "BuiltIn", plugins: ["EmbedFiles"]),
]

let testHelpers: [Target] = [
    .target(name: "StoredZip", path: "Tests/StoredZip"),
    .testTarget(
        name: "TestSupport",
        dependencies: ["BuiltIn", "Ledger", "Query", "Readers", "Support", "expense-site"]),
]

let program = Target.executableTarget(name: "expense-site", dependencies: ["CLI"])

let package = Package(
    name: "expense-site",
    platforms: [.macOS(.v15)],
    products: [.executable(name: "expense-site", targets: ["expense-site"])],
    targets: cLibraries + embeddedFiles + modules + [program] + testHelpers + modules.map(tests)
)

// It links only with libFuzzer, which `make fuzz` brings.
if Context.environment["EXPENSE_SITE_FUZZ"] != nil {
    // The fuzzer's flags would reach the plugin's tool too, which does not compile with them.
    package.targets.first { $0.name == "BuiltIn" }?.plugins = nil
    package.targets.append(
        .executableTarget(
            name: "fuzz",
            dependencies: [
                "Ledger", "Markup", "Publishing", "Query", "Readers", "StoredZip", "Support",
            ],
            path: "Tests/Fuzz", exclude: ["Seeds"]))
}
