/// A JSON value, for the places that Foundation's `JSONEncoder` cannot serve:
///
/// - Row loops, where it costs microseconds a value: a page's row data.
/// - Bytes that are promised, down to the order of the keys and the spelling of each escape:
///   `query --format json`, the store's extras, and the text that messages quote.
///
/// Everything else uses `Codable`. The text has no white space, and is safe both inside a script
/// element and on a terminal.
package enum JSON {
    case null
    case bool(Bool)
    case integer(Int)
    case string(String)
    case array([JSON])
    /// Keys and values, which are written in this order.
    case object([(String, JSON)])
    /// Long columns skip the cost of a `JSON` per item.
    case integers([Int])
    case codes([Int32])
    /// Text that is JSON already.
    case encoded([UInt8])
    /// A long value that is made only when it is written, so that few are in memory at once.
    case written((inout ByteWriter) -> Void)

    package init(_ text: String?) {
        self = text.map(JSON.string) ?? .null
    }

    package init(_ texts: [String]) {
        self = .array(texts.map(JSON.string))
    }

    package var bytes: [UInt8] {
        var output = ByteWriter()
        write(to: &output)
        return output.bytes()
    }

    package var text: String {
        var output = ByteWriter()
        write(to: &output)
        return output.text()
    }

    /// Adds this value's text to the end of `output`.
    package func write(to output: inout ByteWriter) {
        switch self {
        case .null: output.append("null")
        case .bool(let flag): output.append(String(flag))
        case .integer(let number): output.append(String(number))
        case .string(var text): text.withUTF8 { JSONString.write($0, to: &output) }
        case .array(let items): Self.write(array: items, to: &output)
        case .object(let entries): Self.write(object: entries, to: &output)
        case .integers(let numbers): JSONIntegers.write(numbers, to: &output)
        case .codes(let codes): JSONIntegers.write(codes, to: &output)
        case .encoded(let bytes): output.append(bytes)
        case .written(let write): write(&output)
        }
    }

    /// Writes valid UTF-8 as a string, for a caller that has the bytes and no `String`.
    package static func write(string text: UnsafeBufferPointer<UInt8>, to output: inout ByteWriter)
    {
        JSONString.write(text, to: &output)
    }

    private static func write(array items: [JSON], to output: inout ByteWriter) {
        output.append(UInt8(ascii: "["))
        for (index, item) in items.enumerated() {
            if index > 0 { output.append(UInt8(ascii: ",")) }
            item.write(to: &output)
        }
        output.append(UInt8(ascii: "]"))
    }

    private static func write(object entries: [(String, JSON)], to output: inout ByteWriter) {
        output.append(UInt8(ascii: "{"))
        for (index, (key, value)) in entries.enumerated() {
            if index > 0 { output.append(UInt8(ascii: ",")) }
            JSON.string(key).write(to: &output)
            output.append(UInt8(ascii: ":"))
            value.write(to: &output)
        }
        output.append(UInt8(ascii: "}"))
    }
}

extension JSON: ExpressibleByDictionaryLiteral {
    package init(dictionaryLiteral entries: (String, JSON)...) {
        self = .object(entries)
    }
}
