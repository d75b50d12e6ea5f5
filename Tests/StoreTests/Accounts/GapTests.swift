import Ledger
import Support
import Testing

@testable import TestSupport

@Suite struct GapTests {
    private static let march = ["03-01,Acme,2000.00", "03-14,Rent,-900.00"]
    private static let april = ["04-02,Grocer,-300.00", "04-20,Tea,-12.40"]
    private static let may = ["05-02,Bus,-2.00", "05-09,Cinema,-10.00"]
    private let site: Sandbox

    init() throws { site = try Sandbox() }

    private func forgetApril() throws -> Sandbox.Outcome {
        try site.download("march.csv", Self.march, opening: 50000)
        return try site.download("may.csv", Self.may, opening: 128_760)
    }

    @Test func aForgottenDownloadIsReportedUntilItIsImported() throws {
        let warning =
            "'Checking' lacks rows between 2025-03-14 and 2025-05-02: its balances show 312.40 USD more out"
        #expect(try forgetApril().messages.contains(warning))
        for command in ["check", "build"] {
            #expect(try site.run(command).messages.contains(warning))
        }
        #expect(try site.run("query").messages == "")
        let json = """
            {"accounts":[{"name":"Checking","type":"cash","currency":"USD","rows":4,\
            "first":"2025-03-01","last":"2025-05-09","balance":"1275.60",\
            "gaps":[{"from":"2025-03-14","to":"2025-05-02","missing":"-312.40"}]}]}

            """
        #expect(try site.run("accounts", "--format", "json").output == json)
        #expect(try site.download("april.csv", Self.april).messages == "")
        #expect(try site.accounts() == ["Checking,cash,USD,6,2025-03-01,2025-05-09,1275.60,"])
    }

    @Test func aTypedRowClosesAGapAndMovesTheBalance() throws {
        _ = try forgetApril()
        try site.run("add", "312.40", "April", "--account", "Checking", "--date", "2025-04-10")
        try site.run("add", "5.60", "Stall", "--account", "Checking", "--date", "2025-05-09")
        #expect(try site.accounts() == ["Checking,cash,USD,6,2025-03-01,2025-05-09,1270.00,"])
    }

    @Test func editsOpenNoGap() throws {
        _ = try forgetApril()
        try site.download("april.csv", Self.april, opening: 160_000)
        try site.run("delete", "5")
        try site.run("edit", "2", "--amount", "450", "--date", "2025-06-01")
        #expect(try site.accounts() == ["Checking,cash,USD,5,2025-03-01,2025-06-01,1275.60,"])
    }

    @Test func withoutBalancesALongHoleIsReported() throws {
        try site.download("march.csv", Self.march)
        let messages = try site.download("may.csv", Self.may).messages
        #expect(
            messages.contains(
                "'Checking' has no download for the days between 2025-03-14 and 2025-05-02"))
        #expect(
            try site.run("accounts", "--format", "json").output.contains(
                #""balance":null,"gaps":[{"from":"2025-03-14","to":"2025-05-02","missing":null}]"#))
        #expect(try site.download("april.csv", Self.april).messages == "")
    }

    @Test(arguments: [
        ("STMTRS", "900", "800", "05", "800.00"), ("CCSTMTRS", "100", "150", "", "-150.00"),
    ])
    func closingBalancesGiveNoFalseGap(
        list: String, first: String, second: String, lateDay: String, balance: String
    ) throws {
        for (month, amount) in [(1, first), (2, second)] {
            let asOf = lateDay.isEmpty ? "0\(month)28" : "0\(month + 1)\(lateDay)"
            let file = """
                OFXHEADER:100 <OFX><\(list)><CURDEF>USD<DTEND>20250\(month)28
                <STMTTRN><TRNTYPE>DEBIT<DTPOSTED>20250\(month)10<TRNAMT>-50<NAME>Tea</STMTTRN>
                <LEDGERBAL><BALAMT>\(amount)<DTASOF>2025\(asOf)</LEDGERBAL></\(list)></OFX>
                """
            try site.write(file, to: "a.ofx")
            try site.run("import", "a.ofx", "--account", "A")
        }
        #expect(try site.accounts()[0].hasSuffix(",\(balance),"))
    }

    @Test func anotherDatabaseHasAccountsWithoutBalances() throws {
        let other = try Sandbox(
            sql:
                "CREATE TABLE expenses (date, amount, account); INSERT INTO expenses VALUES ('2025-03-01', 4.5, '=Visa')"
        )
        #expect(try other.accounts() == ["'=Visa,cash,USD,1,2025-03-01,2025-03-01,,"])
    }

    /// The downloads overlap, or meet in the middle of a day, and come in any order.
    @Test(arguments: 1...12)
    func downloadsOfOneHistoryGiveItsRowsAndMissJustWhatWasLeftOut(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        var day = Day(year: 2025, month: 1, clampedDay: 1)
        let amounts = (0..<60).map { _ in
            random.happens(perThousand: 300) ? -200 : -random.number(in: 1...9000)
        }
        let rows = amounts.map { amount in
            day = day + random.number(in: 0...2)
            return
                "\(day.iso.dropFirst(5)),\(amount == -200 ? "Bus" : random.pick(["Grocer", "Bistro"])),\(Currency.usd.text(amount))"
        }
        func importRows(_ range: Range<Int>) throws {
            try site.download(
                "\(range.lowerBound).csv", Array(rows[range]),
                opening: 900_000 + amounts[..<range.lowerBound].reduce(0, +))
        }
        let ends = [0, 15, 30, 45, 60]
        let ranges = zip(ends, ends.dropFirst()).map { $0..<min(60, $1 + random.pick([0, 0, 4])) }
        for index in [0, 1, 3].shuffled(using: &random) { try importRows(ranges[index]) }
        let missing = Currency.usd.text(amounts[ranges[1].upperBound..<45].reduce(0, +))
        let withGap = try site.accounts()[0]
        #expect(withGap.hasSuffix("(\(missing) missing)"))

        try importRows(ranges[2])
        let balance = Currency.usd.text(900_000 + amounts.reduce(0, +))
        #expect(
            try site.accounts() == [
                "Checking,cash,USD,60,2025-\(rows[0].prefix(5)),\(day.iso),\(balance),"
            ])
    }
}
