import CYAML
import Support

/// What libyaml reports as it reads. Its document loader would hide tags, so its events are used instead.
struct YAMLEvent {
    enum Kind: Equatable {
        case documentStart, sequenceStart, mappingStart, end
        case scalar(String, isQuoted: Bool)
        case alias(String)
    }

    let kind: Kind
    let span: SourceSpan
    var anchor: String?
    var hasTag = false

    /// The events of a stretch of a file. Throws on a syntax error, or past the limits on size and nesting.
    static func read(_ source: SourceSpan) throws -> [YAMLEvent] {
        let bytes = Array(source.file.bytes[source.range])
        guard !bytes.isEmpty else { return [] }
        let positions = MarkPositions(source)
        let parser = UnsafeMutablePointer<yaml_parser_t>.allocate(capacity: 1)
        defer { parser.deallocate() }
        guard yaml_parser_initialize(parser) == 1 else {
            throw Diagnostic("there is not enough memory", at: source)
        }
        defer { yaml_parser_delete(parser) }

        return try bytes.withUnsafeBufferPointer { input in
            yaml_parser_set_input_string(parser, input.baseAddress, input.count)
            var (events, depth) = ([YAMLEvent](), 0)
            while true {
                var raw = yaml_event_t()
                guard yaml_parser_parse(parser, &raw) == 1 else {
                    throw syntaxError(parser.pointee, positions)
                }
                defer { yaml_event_delete(&raw) }
                if raw.type == YAML_STREAM_END_EVENT { return events }
                guard let event = YAMLEvent(raw, at: positions.span(raw.start_mark, raw.end_mark))
                else { continue }
                depth +=
                    event.kind == .end
                    ? -1 : event.kind == .sequenceStart || event.kind == .mappingStart ? 1 : 0
                guard depth <= Limits.nesting else { throw YAMLParser.tooDeep(at: event.span) }
                guard events.count <= 2 * Limits.yamlNodes else {
                    throw YAMLParser.tooLarge(at: event.span)
                }
                events.append(event)
            }
        }
    }

    private static func syntaxError(_ parser: yaml_parser_t, _ positions: MarkPositions)
        -> Diagnostic
    {
        let problem = parser.problem.map(String.init(cString:)) ?? "unknown fault"
        guard parser.error != YAML_READER_ERROR else {
            let offset = positions.source.range.lowerBound + parser.problem_offset
            return Diagnostic(
                "this is not valid YAML: \(problem)",
                at: positions.source.file.span(offset..<offset))
        }
        return YAMLRepair.explaining(
            problem, at: positions.span(parser.problem_mark, parser.problem_mark),
            context: parser.context == nil
                ? nil : positions.span(parser.context_mark, parser.context_mark))
    }
}

extension YAMLEvent {
    private init?(_ raw: yaml_event_t, at span: SourceSpan) {
        func text(_ pointer: UnsafeMutablePointer<yaml_char_t>?) -> String? {
            pointer.map { String(cString: $0) }
        }
        switch raw.type {
        case YAML_DOCUMENT_START_EVENT: self.init(kind: .documentStart, span: span)
        case YAML_SEQUENCE_END_EVENT, YAML_MAPPING_END_EVENT: self.init(kind: .end, span: span)
        case YAML_ALIAS_EVENT:
            self.init(kind: .alias(text(raw.data.alias.anchor) ?? ""), span: span)
        case YAML_SEQUENCE_START_EVENT:
            let start = raw.data.sequence_start
            self.init(
                kind: .sequenceStart, span: span, anchor: text(start.anchor),
                hasTag: start.tag != nil)
        case YAML_MAPPING_START_EVENT:
            let start = raw.data.mapping_start
            self.init(
                kind: .mappingStart, span: span, anchor: text(start.anchor),
                hasTag: start.tag != nil)
        case YAML_SCALAR_EVENT:
            let scalar = raw.data.scalar
            let value = String(
                decoding: UnsafeBufferPointer(start: scalar.value, count: scalar.length),
                as: UTF8.self)
            self.init(
                kind: .scalar(value, isQuoted: scalar.style != YAML_PLAIN_SCALAR_STYLE), span: span,
                anchor: text(scalar.anchor), hasTag: scalar.tag != nil)
        default: return nil
        }
    }
}

/// Turns libyaml's lines and columns, which count characters, into byte offsets.
private struct MarkPositions {
    let source: SourceSpan
    private var characterOffsets: [Int] = []
    private var lineStarts = [0]

    init(_ source: SourceSpan) {
        self.source = source
        var offset = source.range.lowerBound
        for scalar in source.text.unicodeScalars {
            // libyaml does not count a byte order mark at the start.
            if scalar != "\u{FEFF}" || offset > source.range.lowerBound {
                characterOffsets.append(offset)
            }
            offset += UTF8.width(scalar)
            if [0x0A, 0x0D, 0x85, 0x2028, 0x2029].contains(scalar.value) {
                lineStarts.append(characterOffsets.count)
            }
        }
    }

    func span(_ start: yaml_mark_t, _ end: yaml_mark_t) -> SourceSpan {
        source.file.span(offset(start)..<max(offset(start), offset(end)))
    }

    private func offset(_ mark: yaml_mark_t) -> Int {
        let index = mark.line < lineStarts.count ? lineStarts[mark.line] + mark.column : .max
        return index < characterOffsets.count ? characterOffsets[index] : source.range.upperBound
    }
}
