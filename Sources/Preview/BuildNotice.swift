/// What `resources/preview/reload.js` is told of a build, as JSON.
struct BuildNotice: Encodable {
    private enum CodingKeys: CodingKey {
        case version, errors
    }

    private let version: String
    /// Nil if the build succeeded.
    private let errors: String?

    init(of build: PreviewState.Build) {
        version = build.version
        switch build.outcome {
        case .site: errors = nil
        case .failure(let text): errors = text
        }
    }

    /// The script looks for `errors: null`, which the synthesized encoding would leave out.
    func encode(to encoder: any Encoder) throws {
        var container = encoder.container(keyedBy: CodingKeys.self)
        try container.encode(version, forKey: .version)
        try container.encode(errors, forKey: .errors)
    }
}
