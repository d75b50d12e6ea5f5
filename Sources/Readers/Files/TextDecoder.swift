import Support

/// Works out a file's encoding from its bytes.
enum TextDecoder {
    /// Where readings are equally believable the earlier wins.
    private static let candidates = [
        "windows-1252", "windows-1250", "windows-1251", "gb18030", "shift-jis", "windows-1254",
        "windows-1257",
    ]
    /// These are chosen only where they turn a table's headings into known words.
    private static let rarerCandidates = [
        "cp949", "big5", "windows-1253", "windows-1255", "koi8-r", "cp866",
    ]

    /// The text as UTF-8, and its encoding if it was another. Throws an `Ambiguity` if no reading is believable.
    static func decode(_ bytes: [UInt8], as given: String?, fallback: String?) throws -> (
        text: [UInt8], encoding: String?
    ) {
        if let given {
            guard Iconv.knows(iconvName(given)) else {
                throw Diagnostic.unknown(
                    "encoding", given, among: ["utf-8", "utf-16"] + candidates, at: nil)
            }
            guard let text = convert(bytes, from: given) else {
                throw Diagnostic("it is not valid \(given) text", hint: "try without --encoding")
            }
            return (text, given)
        }
        if let wide = utf16Encoding(of: bytes), let text = convert(bytes, from: wide) {
            return (text, wide)
        }
        if String(validating: bytes, as: UTF8.self) != nil { return (bytes, nil) }

        // The lines with other characters than ASCII are all that can tell encodings apart.
        let telling = bytes.split { $0 == .lineFeed || $0 == .carriageReturn }.lazy.filter {
            $0.contains { $0 >= 0x80 }
        }
        let sample = Array(telling.prefix(300).joined(separator: [.lineFeed]))
        let isCentralEuropean = ["CZK", "PLN", "HUF", "RON"].contains {
            bytes.prefix(4096).contains($0.utf8)
        }
        let readings = candidates.compactMap {
            encoding -> (encoding: String, text: String, score: Double)? in
            guard
                let text = convert(sample, from: encoding).map({
                    String(decoding: $0, as: UTF8.self)
                })
            else {
                return nil
            }
            let isFavoured =
                encoding == fallback || (encoding == "windows-1250" && isCentralEuropean)
            return (
                encoding, text,
                Believability.of(text, bytes: sample, in: encoding) + (isFavoured ? 0.02 : 0)
            )
        }
        let best = readings.first { reading in readings.allSatisfy { $0.score <= reading.score } }
        let believed = best?.score ?? 0 >= 0.65 ? best?.encoding : nil
        for encoding in [byHeadings(in: sample, ratherThan: believed), believed, fallback]
            .compactMap(\.self)
        {
            if let text = convert(bytes, from: encoding) { return (text, encoding) }
        }
        throw Ambiguity(
            problem: "its encoding is not clear", option: "encoding",
            readings: readings.map {
                Ambiguity.Reading(
                    value: $0.encoding,
                    example: String($0.text.drop(while: \.isASCII).prefix { $0 != "\n" }).shortened(
                        to: 40))
            })
    }

    /// The encoding under which at least two more cells are known headings than under the believed one.
    private static func byHeadings(in sample: [UInt8], ratherThan believed: String?) -> String? {
        let start = Array(
            sample.split(separator: .lineFeed).prefix(30).joined(separator: [.lineFeed]))
        func knownHeadings(in encoding: String) -> Int {
            let cells = convert(start, from: encoding)?.split { ",;\t|\n".utf8.contains($0) } ?? []
            return Set(cells).count { cell in
                cell.count < 60 && cell.contains { $0 >= 0x80 }
                    && HeaderWords(String(decoding: cell, as: UTF8.self)).isKnown
            }
        }
        // Western alphabets share too many letters for their headings to tell them apart.
        let others = (["windows-1251", "gb18030", "shift-jis"] + rarerCandidates).map {
            (encoding: $0, count: knownHeadings(in: $0))
        }
        let needed = 2 + (believed.map(knownHeadings) ?? 0)
        return others.first { other in
            other.count >= needed && others.allSatisfy { $0.count <= other.count }
        }?
        .encoding
    }

    /// Windows adds characters to Shift-JIS that banks use.
    private static func iconvName(_ encoding: String) -> String {
        ["shift-jis", "shift_jis", "sjis"].contains(encoding.lowercased()) ? "CP932" : encoding
    }

    private static func convert(_ bytes: [UInt8], from encoding: String) -> [UInt8]? {
        Iconv.utf8(from: bytes, encoding: iconvName(encoding))
    }

    /// In UTF-16, digits and separators have a zero byte each.
    private static func utf16Encoding(of bytes: [UInt8]) -> String? {
        let start = bytes.prefix(2000)
        let even = start.indices.count { $0 % 2 == 0 && start[$0] == 0 }
        let odd = start.indices.count { $0 % 2 == 1 && start[$0] == 0 }
        if bytes.starts(with: [0xFF, 0xFE]) || odd > max(start.count / 8, 4 * even) {
            return "utf-16le"
        }
        return bytes.starts(with: [0xFE, 0xFF]) || even > max(start.count / 8, 4 * odd)
            ? "utf-16be" : nil
    }
}
