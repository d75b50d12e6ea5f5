import Ledger
import Reports
import Support

/// Gives generated pages their file names.
package struct PageNamer: Sendable {
    private static let longestSlug = 60
    /// Windows cannot hold files by these names, and a host serves `index` for its folder.
    private static let reserved = Set(
        ["", "index", "con", "prn", "aux", "nul"] + (1...9).flatMap { ["com\($0)", "lpt\($0)"] })

    private let disguise: (@Sendable (String) throws -> String)?

    /// With `disguise`, each name is what that makes of the page's value.
    package init(disguise: (@Sendable (String) throws -> String)?) {
        self.disguise = disguise
    }

    /// A path below `folder` for each key. A category's parent comes before it, or at least is among the keys.
    func paths(
        for keys: [GroupKey], by grouping: Grouping, in folder: String, calendar: SiteCalendar
    ) throws
        -> [String]
    {
        if let disguise {
            return try keys.map {
                "\(folder)/\(try disguise("page \(folder)/" + $0.text(for: grouping, calendar: calendar))).html"
            }
        }
        let levels = keys.map { key -> [String] in
            let text = key.text(for: grouping, calendar: calendar)
            return grouping == .field(.category)
                ? Array(CategoryPath.levels(text).prefix(Limits.nesting)) : [text]
        }
        // Names collide if a file system that ignores case would confuse them under one parent.
        func slot(_ levels: ArraySlice<String>) -> [String] {
            levels.dropLast() + [Folding.letterCase.apply(to: Self.slug(levels.last ?? ""))]
        }
        let claims = Dictionary(levels.map { (slot($0[...]), 1) }, uniquingKeysWith: +)
        return levels.map { levels in
            let names = levels.indices.map { depth in
                let slug = Self.slug(levels[depth])
                guard claims[slot(levels[...depth]), default: 1] > 1 || Self.reserved.contains(slug)
                else {
                    return slug
                }
                return (slug.isEmpty ? "" : slug + "-")
                    + Array(levels[depth].utf8).fingerprint.prefix(12)
            }
            // A very deep tree would pass the longest path that a file system takes.
            let kept =
                names.count <= 8
                ? names : names.prefix(7) + [Array(levels.joined(separator: ":").utf8).fingerprint]
            return ([folder] + kept).joined(separator: "/") + ".html"
        }
    }

    /// The letters and digits of any script, in lower case, with hyphens between words.
    static func slug(_ text: String) -> String {
        var slug = ""
        for character in text.lowercased().normalized.prefix(4 * longestSlug)
        where !"'’".contains(character) {
            guard slug.utf8.count + character.utf8.count <= longestSlug else { break }
            if character.isLetter || character.isNumber {
                slug.append(character)
            } else if slug.last != "-", !slug.isEmpty {
                slug.append("-")
            }
        }
        return slug.last == "-" ? String(slug.dropLast()) : slug
    }
}
