import Ledger
import Reports
import Support

/// Gives generated pages their file names. These are URLs, so they must never change.
package struct PageNamer: Sendable {
    /// Makes a name that says nothing about the text that it is given.
    package typealias Disguise = @Sendable (String) throws -> String

    private static let longestSlug = 60
    /// A deeper tree could pass the longest path that a file system takes.
    private static let deepestFolders = 8
    private static let fingerprintLength = 12
    /// Windows cannot hold files by these names, and a host serves `index` for its folder.
    private static let reserved = Set(
        ["", "index", "con", "prn", "aux", "nul"] + (1...9).flatMap { ["com\($0)", "lpt\($0)"] })

    private let disguise: Disguise?

    /// An encrypted site has a `disguise`, since its file names can be read by anyone.
    package init(disguise: Disguise?) {
        self.disguise = disguise
    }

    /// A path below `folder` for each key. The levels above a category must be among the keys.
    func paths(
        for keys: [GroupKey], by grouping: Grouping, in folder: String, calendar: SiteCalendar
    ) throws -> [String] {
        let texts = keys.map { $0.text(for: grouping, calendar: calendar) }
        if let disguise {
            return try texts.map { "\(folder)/\(try disguise("page \(folder)/\($0)")).html" }
        }
        let levelsOfKeys = texts.map { text in
            guard grouping == .field(.category) else { return [text] }
            return Array(CategoryPath.levels(text).prefix(Limits.nesting))
        }
        var claims: [[String]: Int] = [:]
        for levels in levelsOfKeys { claims[Self.slot(levels[...]), default: 0] += 1 }
        return levelsOfKeys.map { levels in
            ([folder] + Self.names(of: levels, claims: claims)).joined(separator: "/") + ".html"
        }
    }

    /// Two groups have the same slot if a file system that ignores case would confuse their files.
    private static func slot(_ levels: ArraySlice<String>) -> [String] {
        levels.dropLast() + [Folding.letterCase.apply(to: slug(levels.last ?? ""))]
    }

    /// The name of each level: its slug, and a fingerprint too where that is shared or reserved.
    private static func names(of levels: [String], claims: [[String]: Int]) -> [String] {
        let names = levels.indices.map { depth in
            let slug = slug(levels[depth])
            let isShared = claims[slot(levels[...depth]), default: 1] > 1
            guard isShared || reserved.contains(slug) else { return slug }
            let fingerprint = Array(levels[depth].utf8).fingerprint.prefix(fingerprintLength)
            return slug.isEmpty ? String(fingerprint) : "\(slug)-\(fingerprint)"
        }
        guard names.count > deepestFolders else { return names }
        let wholePath = Array(levels.joined(separator: ":").utf8).fingerprint
        return names.prefix(deepestFolders - 1) + [wholePath]
    }

    /// The letters and digits of any script, in lower case, with hyphens between words.
    static func slug(_ text: String) -> String {
        var slug = ""
        for character in text.lowercased().normalized.prefix(4 * longestSlug) {
            if character == "'" || character == "’" { continue }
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
