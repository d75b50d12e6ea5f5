import Testing

@testable import TestSupport

/// What an import asks when a file can be read in two ways, and what it keeps of the answer.
struct OpenQuestionTests {
    private static let unsigned = "Date,Description,Amount\n2025-03-13,Bakery,4.50\n"

    @Test(arguments: [
        (
            "Date,Description,Amount\n03/02/2025,Bakery,-4.50\n", "--dates mdy",
            "2025-03-02 450 USD Bakery"
        ),
        (unsigned, "--spending positive", "2025-03-13 450 USD Bakery"),
        (
            "Date;Description;Amount\n2025-03-13;Rent;-1,250\n", "--decimal point",
            "2025-03-13 125000 USD Rent"
        ),
        (
            "2025-03-13,Bakery,-4.50,-7.00\n", "--columns date=1,name=2,amount=4",
            "2025-03-13 700 USD Bakery"
        ),
    ])
    func thePrintedFlagWorksAndIsRemembered(text: String, flag: String, row: String) throws {
        let site = try Sandbox(files: [
            "first.csv": text, "next.csv": text.replacing("2025", with: "2024"),
        ])
        let lines = try site.failure("import", "first.csv", "--account", "A").split(separator: "\n")
        #expect(try site.storedRows() == [])
        let offer = try #require(lines.first { $0.contains(flag) })
        #expect(offer.contains(" \(flag)    # "))
        try site.paste("import first.csv --account A \(offer)")
        try site.run("import", "next.csv", "--account", "A")
        #expect(try site.storedRows() == [row.replacing("2025", with: "2024"), row])
    }

    @Test func anotherFileOfTheSameImportMayShowTheOrderOfDates() throws {
        let site = try Sandbox()
        try site.writeStatement(["01/02/2025,Bus,-2.00"], to: "a.csv")
        try site.writeStatement(["13/02/2025,Bus,-2.00"], to: "b.csv")
        try site.run("import", "a.csv", "b.csv", "--account", "A")
        #expect(try site.storedRows() == ["2025-02-01 200 USD Bus", "2025-02-13 200 USD Bus"])
    }

    @Test func theSignOfOneFormatIsNotTakenForAnother() throws {
        let site = try Sandbox(files: [
            "a.qif": "!Type:CCard\nD2/13/2025\nT-2.00\nPBus\n^\n", "b.csv": Self.unsigned,
        ])
        try site.run("import", "a.qif", "--account", "Card")
        let messages = try site.failure("import", "b.csv", "--account", "Card")
        #expect(messages.contains("b.csv: nothing shows whether spending is positive or negative"))
        #expect(try site.storedRows() == ["2025-02-13 200 USD Bus"])
    }

    @Test func undoingAnImportForgetsItsFlags() throws {
        let site = try Sandbox(files: [
            "a.csv": Self.unsigned, "b.csv": Self.unsigned.replacing("-13", with: "-14"),
        ])
        try site.run("import", "a.csv", "--account", "Card", "--spending", "positive")
        try site.run("import", "b.csv", "--account", "Card", "--spending", "negative")
        try site.run("import", "--undo", "2")
        try site.run("import", "b.csv", "--account", "Card")
        #expect(
            try site.storedRows() == ["2025-03-13 450 USD Bakery", "2025-03-14 450 USD Bakery"])
    }
}
