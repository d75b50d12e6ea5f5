/// A JSON value. Its text is also safe inside a script element.
package enum JSON: Sendable {
    case null
    case bool(Bool)
    case integer(Int)
    case string(String)
    case array([JSON])
    case object([(String, JSON)])
    /// Long columns skip the cost of a `JSON` per item.
    case integers([Int])
    case codes([Int32])
    /// Text that is JSON already.
    case encoded([UInt8])

    package init(_ text: String?) {
        self = text.map(JSON.string) ?? .null
    }

    package init(_ texts: [String]) {
        self = .array(texts.map(JSON.string))
    }

    package var bytes: [UInt8] {
        var output: [UInt8] = []
        write(to: &output)
        return output
    }

    package var text: String { String(decoding: bytes, as: UTF8.self) }

    package func write(to output: inout [UInt8]) {
        func list<Item>(
            _ items: [Item], in brackets: (Unicode.Scalar, Unicode.Scalar),
            _ write: (Item, inout [UInt8]) -> Void
        ) {
            output.append(UInt8(ascii: brackets.0))
            for (index, item) in items.enumerated() {
                if index > 0 { output.append(UInt8(ascii: ",")) }
                write(item, &output)
            }
            output.append(UInt8(ascii: brackets.1))
        }
        switch self {
        case .null: output += "null".utf8
        case .bool(let flag): output += String(flag).utf8
        case .integer(let number): output += String(number).utf8
        case .string(var text): text.withUTF8 { Self.write(string: $0, to: &output) }
        case .encoded(let bytes): output += bytes
        case .array(let items): list(items, in: ("[", "]")) { $0.write(to: &$1) }
        case .integers(let numbers): Self.write(numbers: numbers, to: &output)
        case .codes(let codes): Self.write(numbers: codes, to: &output)
        case .object(let entries):
            list(entries, in: ("{", "}")) { entry, output in
                JSON.string(entry.0).write(to: &output)
                output.append(UInt8(ascii: ":"))
                entry.1.write(to: &output)
            }
        }
    }

    /// Writes valid UTF-8 as a string.
    package static func write(string text: UnsafeBufferPointer<UInt8>, to output: inout [UInt8]) {
        output.append(UInt8(ascii: "\""))
        var start = 0
        for index in text.indices {
            guard let (scalar, length) = scalarToEscape(at: index, in: text) else { continue }
            output += UnsafeBufferPointer(rebasing: text[start..<index])
            let short =
                scalar == 0x22 ? "\\\"" : scalar == 0x5C ? "\\\\" : scalar == 0x0A ? "\\n" : nil
            output +=
                (short ?? "\\u" + [UInt8(scalar >> 8), UInt8(scalar & 0xFF)].hexadecimal).utf8
            start = index + length
        }
        output += UnsafeBufferPointer(rebasing: text[start...])
        output.append(UInt8(ascii: "\""))
    }

    /// Besides what JSON demands: `<`, so that no text can close a script element, and the controls and direction
    /// marks that a terminal obeys.
    private static func scalarToEscape(at index: Int, in text: UnsafeBufferPointer<UInt8>) -> (
        Int, length: Int
    )? {
        switch text[index] {
        case ..<0x20, 0x7F, UInt8(ascii: "\""), UInt8(ascii: "\\"), UInt8(ascii: "<"):
            return (Int(text[index]), 1)
        case 0xC2 where text[index + 1] < 0xA0: return (Int(text[index + 1]), 2)
        case 0xE2:
            let scalar = 0x2000 | Int(text[index + 1] & 0x3F) << 6 | Int(text[index + 2] & 0x3F)
            return (0x2028...0x202E).contains(scalar) || (0x2066...0x2069).contains(scalar)
                ? (scalar, 3) : nil
        default: return nil
        }
    }

    private static func write<Number: FixedWidthInteger>(
        numbers: [Number], to output: inout [UInt8]
    ) {
        let (longest, batch) = (21, 1024)
        output.append(UInt8(ascii: "["))
        withUnsafeTemporaryAllocation(of: UInt8.self, capacity: longest * batch) { buffer in
            for first in stride(from: 0, to: numbers.count, by: batch) {
                // Filled from the end, since digits come out last first.
                var start = buffer.count
                func prepend(_ byte: UInt8) {
                    start -= 1
                    buffer[start] = byte
                }
                for index in (first..<min(first + batch, numbers.count)).reversed() {
                    var rest = UInt(truncatingIfNeeded: numbers[index].magnitude)
                    repeat {
                        prepend(UInt8(ascii: "0") + UInt8(truncatingIfNeeded: rest % 10))
                        rest /= 10
                    } while rest > 0
                    if numbers[index] < 0 { prepend(UInt8(ascii: "-")) }
                    if index > 0 { prepend(UInt8(ascii: ",")) }
                }
                output += UnsafeMutableBufferPointer(rebasing: buffer[start...])
            }
        }
        output.append(UInt8(ascii: "]"))
    }
}

extension JSON: ExpressibleByDictionaryLiteral {
    package init(dictionaryLiteral entries: (String, JSON)...) {
        self = .object(entries)
    }
}
