import Foundation
import Support

extension Sandbox {
    static let passphrase = "plum anchor violet drum mosaic"

    /// A site in which every word that starts with "zq" marks something that might be private.
    static func marked(publish: String = "") throws -> Sandbox {
        let months = ["2024-12", "2025-01", "2025-02", "2025-03"].map { month in
            """
            ('\(month)-03', 80, 'zqclinic', 'zqhealth:zqtherapy', 'zqdiagnosis', 'Cash', 'zqprivate', 1, NULL),
            ('\(month)-05', 20, 'zqgrocer', 'zqfood', 'zqnote', 'zqaccount', 'zqtag', 1, 'zqcard'),
            ('\(month)-06', 5, 'zqrawname', 'zqfood', NULL, NULL, NULL, 0, NULL)
            """
        }
        let columns = "date, amount, name, category, notes, account, tags, is_business, method"
        let site = try Sandbox(
            sql:
                "CREATE TABLE expenses (\(columns)); INSERT INTO expenses VALUES \(months.joined(separator: ","))",
            files: [
                "content/report.md": """
                ---
                title: zqtitle
                predicate: NOT amount IN $zqvariable AND date != nil AND kind != 'zqpredicate'
                ---
                [A receipt](zqfilename.txt) and [more](other.md)

                \(block("summary"))
                \(block("expenses"))
                """,
                "content/other.md": "---\ntitle: zqother\n---\nText",
                "content/zqfilename.txt": "zqreceipt", "content/zqunlinked.txt": "zqunlinked",
            ])
        site.variables["EXPENSE_SITE_PASSPHRASE"] = passphrase
        try site.publish(publish)
        return site
    }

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

    /// The marked words, without their mark, in the bytes and in the names of all files and folders below `path`.
    /// Random base64 may hold any short word, so long runs of it are decoded first.
    func marks(in path: String = "public") throws -> Set<String> {
        let names = try FileManager.default.subpathsOfDirectory(atPath: (folder / path).string)
        var marks: Set<String> = []
        for bytes in try Array(contents(of: path).values) + names.map({ Array($0.utf8) }) {
            var text = bytes
            for part in bytes.split(whereSeparator: {
                $0 == UInt8(ascii: "\"") || $0 == UInt8(ascii: ",")
            })
            where part.count >= 12 && part.count % 4 == 0 {
                guard let decoded = Data(base64Encoded: Data(part)) else { continue }
                // Ciphertext is no text, and cannot be searched for short words either.
                if part.count > 40 {
                    text.replaceSubrange(part.indices, with: repeatElement(32, count: part.count))
                }
                let words = decoded.split { !(32..<127).contains($0) }.filter {
                    $0.count > 24 || $0.count == decoded.count
                }
                text += [32] + words.joined(separator: [32])
            }
            for start in text.indices.dropLast()
            where text[start] | 32 == 122 && text[start + 1] | 32 == 113 {
                let word = text[(start + 2)...].prefix { (97...122).contains($0 | 32) }
                marks.insert(String(decoding: word, as: UTF8.self).lowercased())
            }
        }
        return marks.intersection(Self.allMarks)
    }

    static let excludedMarks: Set = [
        "clinic", "health", "therapy", "diagnosis", "private", "budget",
    ]
    static let fieldMarks: Set = [
        "note", "diagnosis", "account", "tag", "private", "tagged", "card",
    ]
    static let openMarks = excludedMarks.union(fieldMarks).union([
        "grocer", "food", "title", "other", "site", "filename", "receipt",
    ])
    private static let allMarks = openMarks.union([
        "rawname", "variable", "predicate", "unlinked", "condition", "rule", "nobody", "unused",
    ])
}
