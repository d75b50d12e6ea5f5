import Support

/// A tag of an MT940 file, with its text up to the next tag.
struct MT940Field {
    /// A wrapped time of day can start a line with a colon too, so only these are tags.
    private static let tags = CellWords.set(
        "13 13D 20 21 25 28 28C 34F 60 60F 60M 61 62 62F 62M 64 65 86 90C 90D NS")

    let tag: String
    /// The line on which it starts.
    let line: Int
    /// At least one, and the first without its tag.
    private(set) var lines: [String]

    static func tag(starting line: String) -> String? {
        guard line.hasPrefix(":") else { return nil }
        let tag = String(line.dropFirst().prefix { $0 != ":" })
        return tags.contains(tag) && line.count > tag.count + 1 ? tag : nil
    }

    /// What stands around the statements, such as SWIFT's headers, is passed over. Throws at a
    /// transaction that has lost its tag.
    static func all(in file: SourceFile) throws -> [MT940Field] {
        var fields: [MT940Field] = []
        var isOpen = false
        for (index, bytes) in file.bytes.split(
            separator: .lineFeed, omittingEmptySubsequences: false
        ).enumerated() {
            let line = String(decoding: bytes.filter { $0 >= UInt8(ascii: " ") }, as: UTF8.self)
            guard
                !line.utf8.dropFirst().contains(":61:".utf8)
                    || !line.dropFirst().contains(#/:61:\d{6}/#)
            else {
                throw misplacedEntry(onLine: index + 1)
            }
            if let tag = tag(starting: line) {
                fields.append(
                    MT940Field(
                        tag: tag, line: index + 1, lines: [String(line.dropFirst(tag.count + 2))]))
                isOpen = true
            } else if MT940Entry.seemsToStand(in: line) {
                throw misplacedEntry(onLine: index + 1)
            } else if line.trimmed == "-" || line.hasPrefix("-}") || line.hasPrefix("{1:") {
                isOpen = false
            } else if isOpen, !line.trimmed.isEmpty {
                fields[fields.count - 1].lines.append(line)
            }
        }
        return fields
    }

    private static func misplacedEntry(onLine line: Int) -> Diagnostic {
        Diagnostic(
            "line \(line) holds a transaction, but does not start with :61:",
            hint: "nothing was stored; download the file again")
    }

    func unreadable(as expected: String) -> Diagnostic {
        Diagnostic(
            "\(lines[0].quoted) on line \(line) is not \(expected)",
            hint: "nothing was stored; mend that line, or download the file again")
    }
}
