import Support

/// One thing that libyaml reports as it reads.
struct YAMLEvent {
    enum Kind: Equatable {
        case documentStart, sequenceStart, mappingStart
        /// The end of a sequence or a mapping.
        case end
        case scalar(String, isQuoted: Bool)
        /// `*name`.
        case alias(String)
    }

    let kind: Kind
    let span: SourceSpan
    /// The name in a leading `&name`.
    var anchor: String?
    /// Whether the value starts with `!`.
    var hasTag = false
}
