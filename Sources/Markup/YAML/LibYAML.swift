import CYAML
import Support

/// Reads YAML into events, through libyaml. Its document loader would hide tags, so that is not
/// used.
enum LibYAML {
    /// The events of a stretch of a file. Throws on a syntax error, or past the limits on size and
    /// nesting.
    static func events(in source: SourceSpan) throws -> [YAMLEvent] {
        guard !source.range.isEmpty else { return [] }
        // The parser points to itself, so it needs an address that does not change.
        let parser = UnsafeMutablePointer<yaml_parser_t>.allocate(capacity: 1)
        defer { parser.deallocate() }
        guard yaml_parser_initialize(parser) == 1 else {
            throw Diagnostic("there is not enough memory", at: source)
        }
        defer { yaml_parser_delete(parser) }

        return try source.bytes.withUnsafeBufferPointer { input in
            yaml_parser_set_input_string(parser, input.baseAddress, input.count)
            return try events(from: parser, positions: MarkPositions(source))
        }
    }

    private static func events(
        from parser: UnsafeMutablePointer<yaml_parser_t>, positions: MarkPositions
    ) throws -> [YAMLEvent] {
        // A collection takes two events, and any other value one.
        let mostEvents = 2 * Limits.yamlNodes
        var events: [YAMLEvent] = []
        var depth = 0
        while true {
            var raw = yaml_event_t()
            guard yaml_parser_parse(parser, &raw) == 1 else {
                throw syntaxError(of: parser.pointee, positions: positions)
            }
            defer { yaml_event_delete(&raw) }
            if raw.type == YAML_STREAM_END_EVENT { return events }

            let span = positions.span(from: raw.start_mark, to: raw.end_mark)
            guard let event = event(from: raw, at: span) else { continue }
            switch event.kind {
            case .sequenceStart, .mappingStart: depth += 1
            case .end: depth -= 1
            case .documentStart, .scalar, .alias: break
            }
            guard depth <= Limits.nesting else { throw YAMLParser.tooDeep(at: span) }
            guard events.count <= mostEvents else { throw YAMLParser.tooLarge(at: span) }
            events.append(event)
        }
    }

    /// Nil for an event that tells nothing, such as the end of a document.
    private static func event(from raw: yaml_event_t, at span: SourceSpan) -> YAMLEvent? {
        typealias Text = UnsafeMutablePointer<yaml_char_t>
        func event(_ kind: YAMLEvent.Kind, anchor: Text? = nil, tag: Text? = nil) -> YAMLEvent {
            let name = anchor.map { String(cString: $0) }
            return YAMLEvent(kind: kind, span: span, anchor: name, hasTag: tag != nil)
        }

        switch raw.type {
        case YAML_DOCUMENT_START_EVENT:
            return event(.documentStart)
        case YAML_SEQUENCE_START_EVENT:
            let start = raw.data.sequence_start
            return event(.sequenceStart, anchor: start.anchor, tag: start.tag)
        case YAML_MAPPING_START_EVENT:
            let start = raw.data.mapping_start
            return event(.mappingStart, anchor: start.anchor, tag: start.tag)
        case YAML_SEQUENCE_END_EVENT, YAML_MAPPING_END_EVENT:
            return event(.end)
        case YAML_ALIAS_EVENT:
            return event(.alias(raw.data.alias.anchor.map { String(cString: $0) } ?? ""))
        case YAML_SCALAR_EVENT:
            let scalar = raw.data.scalar
            let bytes = UnsafeBufferPointer(start: scalar.value, count: scalar.length)
            let text = String(decoding: bytes, as: UTF8.self)
            let isQuoted = scalar.style != YAML_PLAIN_SCALAR_STYLE
            return event(.scalar(text, isQuoted: isQuoted), anchor: scalar.anchor, tag: scalar.tag)
        default:
            return nil
        }
    }

    private static func syntaxError(
        of parser: yaml_parser_t, positions: MarkPositions
    ) -> Diagnostic {
        let problem = parser.problem.map(String.init(cString:)) ?? "unknown fault"
        // A character that YAML forbids has an offset, and no line or column.
        if parser.error == YAML_READER_ERROR {
            let offset = positions.source.range.lowerBound + parser.problem_offset
            let span = positions.source.file.span(offset..<offset)
            return Diagnostic("this is not valid YAML: \(problem)", at: span)
        }
        let span = positions.span(at: parser.problem_mark)
        let context = parser.context == nil ? nil : positions.span(at: parser.context_mark)
        return YAMLRepair.explaining(problem, at: span, context: context)
    }
}

/// Turns libyaml's lines and columns, which count characters, into byte offsets.
private struct MarkPositions {
    private static let lineBreaks: [Unicode.Scalar] = [
        "\n", "\r", "\u{85}", "\u{2028}", "\u{2029}",
    ]

    let source: SourceSpan
    /// Where each character starts in the file.
    private var characterOffsets: [Int] = []
    /// The first character of each line.
    private var lineStarts = [0]

    init(_ source: SourceSpan) {
        self.source = source
        var offset = source.range.lowerBound
        for scalar in source.text.unicodeScalars {
            // libyaml does not count a byte order mark at the start.
            let isByteOrderMark = scalar == "\u{FEFF}" && offset == source.range.lowerBound
            if !isByteOrderMark { characterOffsets.append(offset) }
            offset += UTF8.width(scalar)
            if Self.lineBreaks.contains(scalar) { lineStarts.append(characterOffsets.count) }
        }
    }

    func span(at mark: yaml_mark_t) -> SourceSpan { span(from: mark, to: mark) }

    func span(from startMark: yaml_mark_t, to endMark: yaml_mark_t) -> SourceSpan {
        let start = offset(of: startMark)
        return source.file.span(start..<max(start, offset(of: endMark)))
    }

    private func offset(of mark: yaml_mark_t) -> Int {
        let end = source.range.upperBound
        guard mark.line < lineStarts.count else { return end }
        let character = lineStarts[mark.line] + mark.column
        return character < characterOffsets.count ? characterOffsets[character] : end
    }
}
