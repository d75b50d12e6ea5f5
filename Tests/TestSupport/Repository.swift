import Foundation
import Support
import Testing

enum Repository {
    static let root = Path(#filePath).parent.parent.parent
    static let fixtures = root / "Tests/Fixtures"

    /// Other projects' files with their right answers. They are not part of this repository.
    static let samples = root.parent / "shared/samples"

    /// The program that was built with these tests.
    static let program: Path = {
        let bundle = Bundle.allBundles.first { $0.bundlePath.hasSuffix(".xctest") }?.bundleURL
            .deletingLastPathComponent()
        return Path((bundle ?? Bundle.main.bundleURL).path) / "expense-site"
    }()

    static func fixture(_ name: String) throws -> String { try (fixtures / name).text() }
}

extension Trait where Self == ConditionTrait {
    static var needsSamples: Self {
        .enabled(if: Repository.samples.exists, "../shared/samples is absent")
    }
}

extension Path {
    func text() throws -> String { String(decoding: try read(), as: UTF8.self) }
}
