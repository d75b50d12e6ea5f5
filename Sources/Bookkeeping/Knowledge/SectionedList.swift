import Support

/// A built-in data file: lines under `[headings]`, with `#` before a line of comment.
struct SectionedList {
    struct Section {
        let heading: String
        var lines: [Substring] = []

        /// The entries of all its lines, where commas separate them.
        var entries: [Entry] { lines.flatMap(Entry.all) }
    }

    struct Entry {
        let text: String
        /// Whether a `?` followed it.
        let isDoubtful: Bool

        static func all(in line: Substring) -> [Entry] {
            line.utf8.split(separator: UInt8(ascii: ",")).map { Entry(Substring($0)) }
        }

        init(_ written: Substring) {
            var bytes = written.utf8.drop(while: \.isSpace)
            while bytes.last?.isSpace == true { bytes.removeLast() }
            isDoubtful = bytes.last?.is("?") == true
            text = String(Substring(isDoubtful ? bytes.dropLast() : bytes))
        }
    }

    private(set) var sections: [Section] = []

    init(_ text: String) {
        for bytes in text.utf8.split(separator: .lineFeed) where bytes.first?.is("#") == false {
            if bytes.first?.is("[") == true {
                sections.append(Section(heading: String(Substring(bytes.dropFirst().dropLast()))))
            } else if !sections.isEmpty {
                sections[sections.count - 1].lines.append(Substring(bytes))
            }
        }
    }

    subscript(heading: String) -> [Entry] {
        sections.filter { $0.heading == heading }.flatMap(\.entries)
    }
}
