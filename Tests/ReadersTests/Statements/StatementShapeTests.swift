import Foundation
import Testing

@testable import TestSupport

/// An invented statement in a shape that a bank exports. In `Fixtures/statements`, each case is
///
///     === title | encoding, or "pdf" to print it
///     the file
///     --- flags, or "refused"
///     the stored rows, after ">" what the program must say, and after "=" a line of
///     `accounts --format csv`
///
/// For a refusal, every line below the rule is something that it must say.
struct StatementShape: CustomTestStringConvertible {
    let testDescription: String
    let encoding: String?
    let text: String
    let isRefused: Bool
    let flags: [String]
    let rows: [String]
    let messages: [String]
    let accounts: [String]

    init(entry: String) throws {
        let lines = entry.components(separatedBy: "\n")
        let rule = try #require(lines.firstIndex { $0.hasPrefix("---") })
        testDescription = lines[0]
        encoding = lines[0].components(separatedBy: " | ").dropFirst().first
        text = lines[1..<rule].map { $0 + "\n" }.joined()

        let words = lines[rule].split(separator: " ").dropFirst().map(String.init)
        isRefused = words == ["refused"]
        flags = isRefused ? [] : words

        let expectations = lines[(rule + 1)...].filter { !$0.isEmpty }
        let sayings = isRefused ? expectations : expectations.filter { $0.hasPrefix("> ") }
        rows = expectations.filter { !sayings.contains($0) && !$0.hasPrefix("= ") }
        accounts = expectations.filter { $0.hasPrefix("= ") }.map { String($0.dropFirst(2)) }
        messages = sayings.map { String($0.trimmingPrefix("> ")) }
    }

    static func all() throws -> [StatementShape] {
        try ["english", "european", "elsewhere", "formats", "evidence", "programs", "printed"]
            .flatMap { name in
                let fixture = try Repository.fixture("statements/\(name).txt")
                let entries = ("\n" + fixture).components(separatedBy: "\n=== ").dropFirst()
                return try entries.map(StatementShape.init)
            }
    }
}

struct StatementShapeTests {
    @Test(arguments: try StatementShape.all())
    func isReadRightOrRefused(_ shape: StatementShape) throws {
        let site = try Sandbox(files: ["statement": shape.text])
        if shape.encoding == "pdf" {
            try site.write(printedPDF(of: shape.text), to: "statement")
        } else if let encoding = shape.encoding {
            try site.write(shape.text, to: "statement", encoding: encoding)
        }
        let outcome = try site.attempt(["import", "statement", "--account", "A"] + shape.flags)
        #expect(outcome.status == (shape.isRefused ? 1 : 0), "\(outcome.messages)")
        #expect(try site.storedRows() == shape.rows)
        for message in shape.messages {
            #expect((outcome.output + outcome.messages).contains(message))
        }
        #expect(site.exists("expenses.sqlite") != shape.isRefused)
        if !shape.accounts.isEmpty { #expect(try site.accounts() == shape.accounts) }
    }

    @Test(arguments: [("windows-1255", "שלום"), ("windows-1258", "Shop")])
    func theLastLetterOfAFileIsKept(encoding: String, name: String) throws {
        let site = try Sandbox()
        let text = "Date,Amount,Description\n2025-03-13,-4.50,\(name)"
        try site.write(text, to: "statement", encoding: encoding)
        try site.run("import", "statement", "--account", "A", "--encoding", encoding)
        #expect(try site.storedRows() == ["2025-03-13 450 USD \(name)"])
    }

    @Test func aFileOfSeveralAccountsKeepsThemApart() throws {
        let statement = """
            Date,Account,Payee,Amount,Currency
            2025-03-13,Home,Fee,-2.00,USD
            2025-03-13,Trips,Fee,-2.00,EUR
            """
        let site = try Sandbox(files: ["all.csv": statement])
        try site.run("import", "all.csv", "--account", "Bank")
        let currencies = try site.answers(to: "SELECT account, currency FROM expenses")
        #expect(currencies == ["Bank Home": "USD", "Bank Trips": "EUR"])
    }
}
