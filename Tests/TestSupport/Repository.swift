import Foundation
import Support
import Testing

/// Where the tests find their files, and the program.
enum Repository {
    static let root = Path(#filePath).parent.parent.parent
    static let fixtures = root / "Tests/Fixtures"

    /// Other projects' files with their right answers. They are not part of this repository.
    static let samples = root.parent / "shared/samples"

    /// The program that was built with these tests.
    static let program: Path = {
        // On macOS the tests are a bundle beside the program. Elsewhere they are a program too.
        let testBundle = Bundle.allBundles.first { $0.bundlePath.hasSuffix(".xctest") }
        let folder = testBundle?.bundleURL.deletingLastPathComponent() ?? Bundle.main.bundleURL
        return Path(folder.path) / "expense-site"
    }()

    static func fixture(_ name: String) throws -> String { try (fixtures / name).text() }
}

extension Trait where Self == ConditionTrait {
    /// Skips a test, with a message, where there are no samples.
    static var needsSamples: Self {
        .enabled(if: Repository.samples.exists, "../shared/samples is absent")
    }
}

extension Path {
    func text() throws -> String { String(decoding: try read(), as: UTF8.self) }
}
