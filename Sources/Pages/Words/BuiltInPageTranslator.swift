import Support

/// Puts a built-in page into the catalogue's language. The pages themselves are in plain English,
/// so that the copies which `init --pages` writes are easy to edit.
package struct BuiltInPageTranslator {
    private static let keysWithWords = ["title: ", "description: "]

    private let texts: [String: String]

    package init(_ words: Words) {
        texts = words.pageTexts.filter { english, translation in english != translation }
    }

    /// The page with its titles, its description and the links that have a line to themselves
    /// translated. Text that the catalogue lacks stays as it is.
    package func translate(_ page: SourceFile) -> SourceFile {
        guard !texts.isEmpty else { return page }
        let lines = page.whole.text.split(separator: "\n", omittingEmptySubsequences: false)
        let translated = lines.map { translate(line: String($0)) ?? String($0) }
        return SourceFile(name: page.name, text: translated.joined(separator: "\n"))
    }

    private func translate(line: String) -> String? {
        if let key = Self.keysWithWords.first(where: line.hasPrefix) {
            return texts[String(line.dropFirst(key.count))].map { key + $0.jsonQuoted }
        }
        guard line.hasPrefix("["), let end = line.firstIndex(of: "]"),
            let text = texts[String(line[..<end].dropFirst())]
        else { return nil }
        return "[" + Self.markdownEscaped(text) + line[end...]
    }

    private static func markdownEscaped(_ text: String) -> String {
        let pieces = text.map { character in
            let isMarkup = character.isASCII && (character.isPunctuation || character.isSymbol)
            return isMarkup ? "\\\(character)" : String(character)
        }
        return pieces.joined()
    }
}
