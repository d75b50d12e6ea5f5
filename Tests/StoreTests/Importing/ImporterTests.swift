import Ledger
import Readers
import Support
import Testing

@testable import Store
@testable import TestSupport

@Suite struct ImporterTests {
    private let site: Sandbox
    private let log = DiagnosticLog()

    init() throws {
        site = try Sandbox()
        try site.writeStatement(["01/02/2025,Bus,-2.00"], to: "unclear.csv")
        try site.writeStatement(["13/02/2025,Tea,-1.00", "14/02/2025,Acme,9.00"], to: "clear.csv")
    }

    @Test func aLaterFileSettlesAnEarlierOnesQuestion() throws {
        let outcome = try importFiles("unclear.csv", "clear.csv")
        #expect(outcome.files.map(\.name) == ["unclear.csv", "clear.csv"])
        #expect(outcome.addedCount == 3)
        #expect(log.diagnostics == [])
        #expect(try site.storedRows().first == "2025-02-01 200 USD Bus")
    }

    @Test func anAccountRemembersTheAnswerUntilItsImportIsUndone() throws {
        try importFiles("clear.csv")
        try importFiles("unclear.csv")
        #expect(try site.storedRows().first == "2025-02-01 200 USD Bus")

        let undone = try change { store in
            try [2, 1].map { try store.history.undo(import: $0, mayLoseEdits: false) }
        }
        #expect(undone.map(\.removedCount) == [1, 2])
        #expect(throws: ReportedFailure.self) { try importFiles("unclear.csv") }
        let question = "unclear.csv: the dates in 'Date' could have the day or the month first"
        #expect(log.diagnostics.map(\.message) == [question])
    }

    @Test func totalsKeepMoneyInAndOutApart() throws {
        let file = try #require(importFiles("clear.csv").files.first)
        let totals = StatementTotals.byCurrency(of: file.statement.rows)
        #expect(totals.map(\.moneyOut) == [100])
        #expect(totals.map(\.moneyIn) == [900])
        #expect(totals.map(\.firstDay.iso) == ["2025-02-13"])
        #expect(totals.map(\.lastDay.iso) == ["2025-02-14"])
    }

    @discardableResult
    private func importFiles(_ names: String...) throws -> ImportOutcome {
        let files = names.map { StatementFile(named: $0, in: site.folder) }
        let today = try #require(Day(iso: "2025-03-15"))
        var request = ImportRequest(files: files, account: "A", today: today)
        request.options.reading.spending = .negative
        return try change { store in
            try Importer(into: store, log: log, announce: { _ in }).run(request)[0]
        }
    }

    private func change<Result>(_ work: (Store) throws -> Result) throws -> Result {
        try Store.change(site.folder / "expenses.sqlite", named: "the store", work)
    }
}
