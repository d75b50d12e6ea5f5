import Testing

@testable import TestSupport

@Suite struct RowCommandTests {
    private let site: Sandbox

    init() throws { site = try Sandbox() }

    @Test func addAndEditPrintTheirRow() throws {
        let added = try site.run("add", "4.50", "Stall", "--category", "Food")
        #expect(added.output == "Added 1: 2025-03-15 4.50 USD Stall, Food\n")
        let edited = try site.run("edit", "1", "--amount", "5", "--category", "")
        #expect(edited.output == "Changed 1: 2025-03-15 5.00 USD Stall\n")
        #expect(try site.everyRow() == ["2025-03-15 5.00 Stall nil expense"])
    }

    @Test func correctingTheKindKeepsTheAmountShown() throws {
        try site.run("add", "20", "Gift")
        try site.run("edit", "1", "--kind", "income")
        #expect(try site.everyRow() == ["2025-03-15 20.00 Gift nil income"])
    }

    @Test func whatIsSetByHandWinsOverRules() throws {
        try site.write("rules: [{if: amount > 0, set: {category: Other}}]", to: "expense-site.yml")
        try site.importRows("2025-03-03,Bus,-2.00", "2025-03-04,Inn,-9.00")
        try site.run("edit", "1", "--category", "Travel")
        #expect(try site.query("--sort", "dateOldest").all.map(\.category) == ["Travel", "Other"])
    }

    @Test func theCommandThatDeletePrintsAddsTheRowAgainUnderANewID() throws {
        try site.importRows("2025-03-01,Acme,100.00", "2025-03-02,-dash,-3.00")
        try site.run(
            "add", "-20", "Ann's $HOME \"shop\"", "--notes=--returned", "--tag", "a b",
            "--tag", "c", "--business")
        try site.run("add", "7", "Savings", "--kind", "transfer", "--category", "Home:Fund")
        let before = try rowsWithoutIDs()
        #expect(before.count == 4)

        let lines = try site.run("delete", "1", "2", "3", "4").output.split(separator: "\n")
        #expect(try site.storedRows() == [])
        for line in lines where line.hasPrefix("  expense-site ") {
            try site.paste(line.trimmingPrefix("  expense-site "))
        }
        #expect(try rowsWithoutIDs() == before)
        #expect(try site.answer(to: "SELECT id FROM expenses ORDER BY id") == "5 6 7 8")
    }

    @Test func mistakesChangeNothing() throws {
        try site.run("add", "4.50", "Stall")
        func expectRefusal(_ command: String, status: Int32, _ headline: String) throws {
            let outcome = try site.attempt(command.split(separator: " ").map(String.init))
            #expect(outcome.status == status, "\(command)")
            #expect(outcome.notices.map(\.headline) == [headline])
        }
        try expectRefusal("delete 1 9", status: 1, "error: there is no row with id 9")
        try expectRefusal("delete one", status: 64, "error: 'one' is not an id")
        try expectRefusal("add Stall 4.50", status: 1, "error: 'Stall' is not an amount")
        try expectRefusal("edit 1", status: 64, "error: say what to change")
        try expectRefusal(
            "edit 1 --amount 4.505", status: 1, "error: '4.505' has more decimals than USD has")
        try expectRefusal(
            "edit 1 --date soon", status: 1,
            "--date:1:1: error: 'soon' is not a date from 1900 to 2199")
        try expectRefusal(
            "edit 1 --business --no-business", status: 64,
            "error: give --business or --no-business, not both")
        #expect(try site.storedRows() == ["2025-03-15 450 USD Stall"])
    }

    private func rowsWithoutIDs() throws -> [String] {
        try site.query("--kind", "all").all.map { row in
            let texts = [row.category, row.notes, row.account]
            return "\(row.line) \(row.kind) \(texts) \(row.tags) \(row.isBusiness)"
        }
    }
}
