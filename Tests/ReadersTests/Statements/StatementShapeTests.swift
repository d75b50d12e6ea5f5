import Foundation
import Testing

@testable import TestSupport

/// Invented statements in the shapes that banks export. In `Fixtures/statements`, each case is
///
///     === title | encoding
///     the file
///     --- flags, or "refused"
///     the stored rows, and after ">" what the program must say; for a refusal, only what it must say
struct StatementShape: CustomTestStringConvertible {
    let testDescription: String
    let encoding: String?
    let text: String
    let flags: [String]
    let expected: [String]

    static func all() throws -> [StatementShape] {
        try ["english", "european", "elsewhere", "formats"].flatMap { name in
            try ("\n" + Repository.fixture("statements/\(name).txt")).components(
                separatedBy: "\n=== "
            ).dropFirst().map { entry in
                let lines = entry.components(separatedBy: "\n")
                let rule = try #require(lines.firstIndex { $0.hasPrefix("---") })
                return StatementShape(
                    testDescription: lines[0],
                    encoding: lines[0].components(separatedBy: " | ").dropFirst().first,
                    text: lines[1..<rule].map { $0 + "\n" }.joined(),
                    flags: lines[rule].split(separator: " ").dropFirst().map(String.init),
                    expected: lines[(rule + 1)...].filter { !$0.isEmpty })
            }
        }
    }
}

struct StatementShapeTests {
    @Test(arguments: try StatementShape.all())
    func isReadRightOrRefused(_ shape: StatementShape) throws {
        let site = try Sandbox(files: ["statement": shape.text])
        if let encoding = shape.encoding {
            try site.write(shape.text, to: "statement", encoding: encoding)
        }
        let isRefused = shape.flags == ["refused"]
        let outcome = try site.attempt(
            ["import", "statement", "--account", "A"] + (isRefused ? [] : shape.flags))
        #expect(outcome.status == (isRefused ? 1 : 0), "\(outcome.messages)")
        #expect(
            try site.storedRows() == shape.expected.filter { !isRefused && !$0.hasPrefix("> ") })
        for words in shape.expected where isRefused || words.hasPrefix("> ") {
            #expect((outcome.output + outcome.messages).contains(words.trimmingPrefix("> ")))
        }
    }

    @Test(arguments: [("windows-1255", "שלום"), ("windows-1258", "Shop")])
    func theLastLetterOfAFileIsKept(encoding: String, name: String) throws {
        let site = try Sandbox()
        try site.write(
            "Date,Amount,Description\n2025-03-13,-4.50,\(name)", to: "statement", encoding: encoding
        )
        try site.run("import", "statement", "--account", "A", "--encoding", encoding)
        #expect(try site.storedRows() == ["2025-03-13 450 USD \(name)"])
    }

    @Test func anOldExcelFileSaysWhatToDownload() throws {
        let site = try Sandbox()
        try site.write([0xD0, 0xCF, 0x11, 0xE0, 0, 0], to: "old.xls")
        #expect(try site.failure("import", "old.xls", "--account", "A").contains("CSV, XLSX"))
    }

    @Test func aFileOfSeveralAccountsKeepsThemApart() throws {
        let site = try Sandbox(files: [
            "all.csv":
                "Date,Account,Payee,Amount,Currency\n2025-03-13,Home,Fee,-2.00,USD\n2025-03-13,Trips,Fee,-2.00,EUR\n"
        ])
        try site.run("import", "all.csv", "--account", "Bank")
        #expect(
            try site.answers(to: "SELECT account, currency FROM expenses") == [
                "Bank Home": "USD", "Bank Trips": "EUR",
            ])
    }
}
