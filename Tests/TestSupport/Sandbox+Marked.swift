import Foundation
import Support

extension Sandbox {
    static let passphrase = "plum anchor violet drum mosaic"

    /// A site in which every word that starts with "zq" marks something that might be private.
    /// `publish` is the inside of that setting's braces.
    static func marked(publish: String = "") throws -> Sandbox {
        let report = """
            ---
            title: zqtitle
            predicate: NOT amount IN $zqvariable AND date != nil AND kind != 'zqpredicate'
            ---
            [A receipt](zqfilename.txt) and [more](other.md)

            \(block("summary"))
            \(block("expenses"))
            """
        let site = try Sandbox(
            sql: markedTable,
            files: [
                "content/report.md": report,
                "content/other.md": "---\ntitle: zqother\n---\nText",
                "content/zqfilename.txt": "zqreceipt",
                "content/zqunlinked.txt": "zqunlinked",
            ])
        site.variables["EXPENSE_SITE_PASSPHRASE"] = passphrase
        try site.publish(publish)
        return site
    }

    /// The same three rows in each of four months.
    private static var markedTable: String {
        let months = ["2024-12", "2025-01", "2025-02", "2025-03"].map { month in
            """
            ('\(month)-03', 80, 'zqclinic', 'zqhealth:zqtherapy', 'zqdiagnosis', 'Cash',
                'zqprivate', 1, NULL),
            ('\(month)-05', 20, 'zqgrocer', 'zqfood', 'zqnote', 'zqaccount', 'zqtag', 1, 'zqcard'),
            ('\(month)-06', 5, 'zqrawname', 'zqfood', NULL, NULL, NULL, 0, NULL)
            """
        }
        return """
            CREATE TABLE expenses (
                date, amount, name, category, notes, account, tags, is_business, method);
            INSERT INTO expenses VALUES \(months.joined(separator: ","))
            """
    }

    /// Writes the marked site's settings, with these keys under `publish`.
    func publish(_ keys: String) throws {
        try write(
            """
            title: zqsite
            variables: {zqvariable: [123456]}
            budgets:
              - {category: zqhealth, amount: 50}
              - {title: zqbudget, predicate: "name IN {'zqclinic', 'zqcondition'}", amount: 50}
              - {title: zqtagged, predicate: "'zqtag' IN tags", amount: 50}
            rules:
              - {if: "name IN {'zqrawname', 'zqrule'}", set: {name: Baker}}
              - {if: "name == 'zqnobody'", set: {category: zqunused}}
            publish: {\(keys)}
            """, to: "expense-site.yml")
    }

    /// The marked words, without their mark, in the bytes and in the names of all files and folders
    /// below `path`.
    func marks(in path: String = "public") throws -> Set<String> {
        let names = try FileManager.default.subpathsOfDirectory(atPath: (folder / path).string)
        let texts = try Array(contents(of: path).values) + names.map { Array($0.utf8) }
        let found = texts.flatMap { Self.markedWords(in: Self.decodingBase64(in: $0)) }
        return Self.allMarks.intersection(found)
    }

    /// The letters after each "zq", in either case.
    private static func markedWords(in text: [UInt8]) -> [String] {
        var words: [String] = []
        for start in text.indices.dropLast() {
            guard (text[start] | .lowerCaseBit).is("z"), (text[start + 1] | .lowerCaseBit).is("q")
            else { continue }
            let word = text[(start + 2)...].prefix(while: \.isLetter)
            words.append(String(decoding: word, as: UTF8.self).lowercased())
        }
        return words
    }

    /// The bytes, followed by any text that their base64 holds. Random base64 may spell any short
    /// word, so long runs of it are blanked.
    private static func decodingBase64(in bytes: [UInt8]) -> [UInt8] {
        let space = UInt8(ascii: " ")
        let shortestRun = 12
        let longestKeptRun = 40
        var text = bytes
        for run in bytes.split(whereSeparator: { $0.is("\"") || $0.is(",") }) {
            guard run.count >= shortestRun, run.count.isMultiple(of: 4),
                let decoded = Data(base64Encoded: Data(run))
            else { continue }
            if run.count > longestKeptRun {
                text.replaceSubrange(run.indices, with: repeatElement(space, count: run.count))
            }
            for passage in readablePassages(in: decoded) { text += [space] + passage }
        }
        return text
    }

    /// Ciphertext is no text, and may spell short words too. So a passage counts only if it is all
    /// of the data, or too long to be chance.
    private static func readablePassages(in data: Data) -> [Data] {
        let printable = UInt8(ascii: " ")...UInt8(ascii: "~")
        let longestByChance = 24
        let passages = data.split { !printable.contains($0) }
        return passages.filter { $0.count > longestByChance || $0.count == data.count }
    }

    /// What goes with the rows of the category `zqhealth`.
    static let excludedMarks: Set = [
        "clinic", "health", "therapy", "diagnosis", "private", "budget",
    ]
    /// What goes with the fields notes, account, tags and method.
    static let fieldMarks: Set = [
        "note", "diagnosis", "account", "tag", "private", "tagged", "card",
    ]
    /// What a site shows when it holds nothing back.
    static let openMarks = excludedMarks.union(fieldMarks).union([
        "grocer", "food", "title", "other", "site", "filename", "receipt",
    ])
    /// Those, and what no site may ever show.
    private static let allMarks = openMarks.union([
        "rawname", "variable", "predicate", "unlinked", "condition", "rule", "nobody", "unused",
    ])
}
