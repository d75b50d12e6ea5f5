import Foundation
import Ledger
import Support

/// The ways that people write nothing, yes and no, and a list of tags.
package enum CellWords {
    private static let blanks: Set<String> = ["", "-", "--", "–", "—", "/", "n/a", "null"]

    /// Some databases keep true as -1.
    private static let yes = set(
        "1 -1 true t yes y x on ✓ ✔", "ja j wahr oui vrai si sim", "business work")
    private static let no = set(
        "0 false f no n off", "nein falsch nee non faux nao", "personal private")

    /// The words of some lists, in which spaces separate them.
    static func set(_ lists: String...) -> Set<String> {
        Set(lists.flatMap { $0.split(separator: " ") }.map(String.init))
    }

    /// A word without the case, accents and spaces that vary between files.
    package static func plain(_ text: String) -> String {
        Folding([.letterCase, .accents]).apply(to: text.trimmed)
    }

    /// Whether a cell is empty, or says that there is nothing in it.
    static func isBlank(_ text: String?) -> Bool {
        blanks.contains((text ?? "").trimmed.lowercased())
    }

    /// True or false for a word that means so. An empty cell is false.
    static func flag(_ text: String?) -> Bool? {
        let word = plain(text ?? "")
        if yes.contains(word) { return true }
        if no.contains(word) || word.isEmpty { return false }
        return nil
    }

    /// Each cell as "true" or "false". Throws `UnreadableCells` for words that mean neither.
    static func flags(in column: RawColumn) throws -> CodedColumn {
        let texts = try column.texts(expecting: "yes or no") { flag($0) != nil }
        return texts.mapValues { text in flag(text).map { String($0) } }
    }

    /// Tags as a JSON array, or separated by commas, semicolons or bars.
    package static func tags(_ text: String) -> [String] {
        let isInBrackets = text.hasPrefix("[") && text.hasSuffix("]")
        if isInBrackets, let items = try? JSONDecoder().decode([String].self, from: Data(text.utf8))
        {
            return items.map(\.normalized)
        }
        let list = isInBrackets ? text.dropFirst().dropLast() : text[...]
        let items = list.split { ",;|".contains($0) || $0 == CodedColumn.listSeparator }
        return items.map { String($0).trimmed }
    }
}
