import Testing

@testable import TestSupport

struct LargeImportTests {
    /// Enough rows for several steps on the other core, with a column that starts late and then stops.
    @Test func everyCellOfALongStatementIsStoredAndReadBack() throws {
        let count = 3000
        let lines = (1...count).map { number in
            let note = (2000...2001).contains(number) ? "note \(number)" : ""
            return "2025-03-01,Shop \(number % 7),-\(number).00,\(note)"
        }
        let site = try Sandbox(files: [
            "long.csv": (["Date,Description,Amount,Notes"] + lines).joined(separator: "\n") + "\n"
        ])
        for _ in 1...2 { try site.run("import", "long.csv", "--account", "Bank") }

        for table in ["expenses", "bank_rows WHERE download = 1", "bank_rows WHERE download = 2"] {
            let sums = "count(*) || ' ' || sum(amount) || ' ' || group_concat(notes)"
            #expect(
                try site.answer(to: "SELECT \(sums) FROM \(table)")
                    == "3000 450150000 note 2000,note 2001")
        }
        let mismatches =
            "SELECT count(*) FROM bank_rows b JOIN expenses e ON e.id = expense WHERE b.amount <> e.amount"
        #expect(try site.answer(to: mismatches) == "0")
        let shown = "SELECT group_concat(DISTINCT download) FROM bank_rows WHERE is_shown"
        #expect(try site.answer(to: shown) == "1")
        let rows = try site.everyRow()
        #expect(rows.count == count)
        #expect(rows.contains { $0.hasPrefix("2025-03-01 3000.00 Shop 4") })
    }
}
