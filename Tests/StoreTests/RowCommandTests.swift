import Testing

@testable import TestSupport

struct RowCommandTests {
    private let site: Sandbox

    init() throws { site = try Sandbox() }

    @Test func addAndEditPrintTheirRow() throws {
        #expect(
            try site.run("add", "4.50", "Stall", "--category", "Food").output
                == "Added 1: 2025-03-15 4.50 USD Stall, Food\n")
        #expect(
            try site.run("edit", "1", "--amount", "5", "--category", "").output
                == "Changed 1: 2025-03-15 5.00 USD Stall\n")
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
            "add", "-20", "Ann's $HOME \"shop\"", "--notes=--returned", "--tag", "a b", "--tag",
            "c", "--business")
        try site.run("add", "7", "Savings", "--kind", "transfer", "--category", "Home:Fund")
        func rows() throws -> [String] {
            try site.query("--kind", "all").all.map {
                "\($0.line) \($0.kind) \([$0.category, $0.notes, $0.account]) \($0.tags) \($0.isBusiness)"
            }
        }
        let before = try rows()
        let lines = try site.run("delete", "1", "2", "3", "4").output.split(separator: "\n")
        #expect(try site.storedRows() == [])
        for line in lines where line.hasPrefix("  expense-site ") {
            try site.paste(line.trimmingPrefix("  expense-site "))
        }
        #expect(try rows() == before)
        #expect(try site.answer(to: "SELECT min(id) FROM expenses") == "5")
    }

    @Test func mistakesChangeNothing() throws {
        try site.run("add", "4.50", "Stall")
        #expect(try site.failure("delete", "1", "9").contains("no row with id 9"))
        #expect(try site.failure("add", "Stall", "4.50").contains("amount first"))
        #expect(try site.failure("edit", "1", "--amount", "4.505").contains("more decimals"))
        #expect(try site.failure("edit", "1", status: 64).contains("say what to change"))
        #expect(try site.storedRows() == ["2025-03-15 450 USD Stall"])
    }
}
