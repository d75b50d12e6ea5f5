import Ledger
import Support
import Testing

@testable import Readers

/// What is particular to a database's table.
struct TableReaderTests {
    private func cells(_ header: String, _ rows: String...) -> TestCells {
        TestCells(["date|" + header] + rows.map { "2025-03-05|" + $0 })
    }

    private func errors(of cells: TestCells) -> [String] {
        #expect(throws: ReportedFailure.self) { try cells.asTable() }
        return cells.log.diagnostics.map(\.message)
    }

    @Test func spendingIsPositiveAndANegativeRowIsARefund() throws {
        let table = try cells("amount", "5", "-2", "7").asTable()
        #expect(table.cents == [500, -200, 700])
        #expect(table.texts(.kind) == ["expense", "expense", "expense"])
    }

    @Test func mostlyNegativeAmountsAreAskedAbout() throws {
        let cells = cells("amount", "-5", "2", "-7")
        #expect(errors(of: cells) == ["table 't': most amounts are negative"])
        #expect(try cells.asTable(ReadingOptions(spending: .negative)).cents == [500, -200, 700])
    }

    @Test func kindsGiveTheDirection() throws {
        let cells = cells("amount|type", "-5|expense", "90|income", "2|refund", "-7|transfer")
        let table = try cells.asTable()
        #expect(table.cents == [500, -9000, -200, 700])
        #expect(table.texts(.kind) == ["expense", "income", "expense", "transfer"])
    }

    @Test func aMarkBesideAKindMakesARefund() throws {
        let cells = cells("amount|type", "5 DR|expense", "6|expense", "2 CR|expense", "9 CR|income")
        #expect(try cells.asTable().cents == [500, 600, -200, -900])
    }

    @Test func anUnmarkedRowIsSpendingUnlessTheSettingsSayOtherwise() throws {
        let cells = cells("amount", "5 DR", "9 CR", "3")
        #expect(try cells.asTable().cents == [500, -900, 300])
        #expect(try cells.asTable(ReadingOptions(spending: .negative)).cents == [500, -900, -300])
    }

    @Test func besideTheUsualNamesABanksHeadingsStayExtraFields() throws {
        let table = try cells("Betrag|Empfänger|Verwendungszweck", "5|Arzt|Befund").asTable()
        #expect(table.rows.extraFields.map(\.name) == ["empfänger", "verwendungszweck"])
        #expect(table.texts(.name) == nil)
        #expect(table.texts(.notes) == nil)
    }

    @Test func aColumnOfSignsStaysAnExtraField() throws {
        let table = try cells("amount|type", "5|-", "9|+").asTable()
        #expect(table.cents == [500, -900])
        #expect(table.texts(Field(name: "type")) == ["-", "+"])
    }

    @Test func aBanksHeadingsMixWithUsualNamesAndTimeStamps() throws {
        let table = try TestCells([
            "id|updated_at|Buchungstag|Umsatz|shop|deleted|Filiale",
            "a|2025-01-01|1741132800|-4.50|Bäcker|0|Am Markt 1",
            "b|2025-01-01|1741132800|-1.00|Bäcker|1|Am Bahnhof 2",
        ]).asTable()
        #expect(table.figures == ["2025-03-05 450 USD"])
        #expect(
            table.notes.columns == [
                "id", "Buchungstag as date", "Umsatz as amount", "shop as name",
                "deleted as isDeleted", "updatedAt", "filiale",
            ])
    }

    @Test func twoAmountsUnderABanksHeadingsAreAskedAbout() {
        let cells = TestCells(["Buchungstag|Nettobetrag|Bruttobetrag", "2025-03-05|10,00|11,90"])
        #expect(
            thrown(Diagnostic.self) { try cells.asTable() }?.message == """
                table 't': more than one column could be the amount: 'Nettobetrag', 'Bruttobetrag'
                """)
    }

    @Test func unsignedAmountsThatMoveTheBalanceBothWaysAreRefused() {
        let cells = TestCells([
            "Buchungstag|Umsatz|Saldo", "2025-03-03|5|95", "2025-03-04|20|115", "2025-03-05|7|108",
        ])
        #expect(errors(of: cells) == ["table 't': " + MissingDirections.problem])
    }

    @Test func everyFaultyColumnIsReportedAtOnce() {
        let cells = TestCells(["id|Buchungstag|Umsatz|business", "7|2025-03-05|viel|maybe"])
        #expect(
            errors(of: cells) == [
                "table 't', id 7, column 'Umsatz': 'viel' is not an amount",
                "table 't', id 7, column 'business': 'maybe' is not yes or no",
            ])
    }
}
