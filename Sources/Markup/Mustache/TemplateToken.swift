import Support

/// A piece of a template: a tag, or text that stops at the end of its line.
struct TemplateToken {
    enum Kind {
        case text, variable, unescapedVariable
        case section, invertedSection, parent, block
        /// Closes any of those four.
        case end
        case partial, comment, delimiters

        /// The kind of tag that has this byte after its opening braces. A variable has no sigil.
        init?(sigil: UInt8) {
            switch Unicode.Scalar(sigil) {
            case "&", "{": self = .unescapedVariable
            case "#": self = .section
            case "^": self = .invertedSection
            case "<": self = .parent
            case "$": self = .block
            case "/": self = .end
            case ">": self = .partial
            case "!": self = .comment
            case "=": self = .delimiters
            default: return nil
            }
        }
    }

    let kind: Kind
    /// What a tag holds after its sigil. Empty for text.
    let name: String
    let span: SourceSpan
    /// Set for the first token of a line that writes something.
    var startsLine = false
    /// Set for a tag that has its line to itself, to the white space before it.
    var standaloneIndent: [UInt8]?

    var isText: Bool { kind == .text }
    var bytes: ArraySlice<UInt8> { span.bytes }
    var tag: Template.Tag { Template.Tag(name: name, span: span) }
}
