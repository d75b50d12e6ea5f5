import Support
import Testing

@testable import TestSupport

/// Two downloads of one account, and how many rows and cents out they come to together.
struct DownloadPair: CustomTestStringConvertible {
    let testDescription: String
    let earlier: [String]
    let later: [String]
    let rowCount: Int
    let cents: Int
    var openings: (earlier: Int, later: Int)?
    var isOtherLayout = false
    var isListed = false

    private static let rent = "03-02,Rent,-900.00"
    private static let fares = (1...12).map { "03-\($0.padded(to: 2)),Bus,-2.00" }

    init(
        _ title: String, _ earlier: [String], _ later: [String], rows: Int, cents: Int,
        openings: (Int, Int)? = nil,
        isOtherLayout: Bool = false, isListed: Bool = false
    ) {
        testDescription = title
        self.earlier = earlier
        self.later = later
        rowCount = rows
        self.cents = cents
        self.openings = openings
        self.isOtherLayout = isOtherLayout
        self.isListed = isListed
    }

    static let all = [
        DownloadPair(
            "habits that go on in another layout",
            [
                "03-01,Bus,-2.00", "03-01,Tea,-1.00", "03-02,Bus,-2.00", "03-03,Tea,-1.00",
                "03-03,Bus,-2.00",
            ],
            ["03-03,Tea,-1.00", "03-03,Bus,-2.00", "03-04,Bus,-2.00", "03-04,Tea,-1.00"], rows: 7,
            cents: 1100, isOtherLayout: true),
        DownloadPair(
            "a far larger purchase", [rent, "03-04,Grocer,-4.00"], [rent, "03-07,Grocer,-86.25"],
            rows: 3, cents: 99025, isListed: true),
        DownloadPair(
            "a payment to another person", [rent, "03-04,ZELLE TO JOHN SMITH,-40.00"],
            [rent, "03-05,ZELLE TO MARY SMITH,-40.00"], rows: 3,
            cents: 98000, isListed: true),
        DownloadPair(
            "a tip in a shorter file that ends alike",
            ["03-01,Tea,-1.00", "03-01,Bus,-2.00", rent, "03-04,Bistro,-40.00"],
            [rent, "03-04,Bistro,-48.00"], rows: 4, cents: 95100),
        DownloadPair(
            "another program's split", [rent, "03-03,Fuel,-30.00", "03-05,TGT 0042,-50.00"],
            [rent, "03-03,Fuel,-30.00", "03-05,Target,-20.00", "03-05,Target,-30.00"], rows: 4,
            cents: 98000, isOtherLayout: true),
        DownloadPair(
            "shared rows that cancel out", ["03-01,Tea,-1.00", "03-02,Savings,900.00", rent],
            ["03-02,Savings,900.00", rent, "03-05,Bus,-2.00"],
            rows: 4, cents: 300, openings: (10000, 9900)),
        DownloadPair(
            "a habit on either side of shared rows",
            ["03-01,Canteen,-6.00", rent, "03-02,Bus,-2.00"],
            [rent, "03-02,Bus,-2.00", "03-05,Canteen,-6.00"],
            rows: 4, cents: 91400, isOtherLayout: true),
        DownloadPair(
            "the same habits in the next file",
            ["03-01,Tea,-1.00", "03-02,Bus,-2.00", "03-03,Canteen,-6.00"],
            ["03-05,Tea,-1.00", "03-06,Bus,-2.00", "03-07,Canteen,-6.00"], rows: 6, cents: 1800,
            isOtherLayout: true),
        DownloadPair(
            "two shops in another script", [rent, "03-04,VISA PURCHASE 4821 Лента,-5.00"],
            ["03-04,VISA PURCHASE 4821 Магнит,-5.00", "03-06,Bus,-2.00"],
            rows: 4, cents: 91200),
        DownloadPair(
            "reworded", [rent, "03-04,SQ *BLUE KETTLE,-4.50"],
            [rent, "03-04,BLUE KETTLE LEEDS,-4.50", "03-06,Bus,-2.00"], rows: 3, cents: 90650),
        DownloadPair(
            "reworded and dated later", [rent, "03-04,SQ *BLUE KETTLE,-4.50"],
            [rent, "03-06,BLUE KETTLE LEEDS,-4.50"], rows: 2, cents: 90450),
        DownloadPair(
            "both wordings in one download", [rent, "03-04,SQ *BLUE KETTLE,-4.50"],
            [rent, "03-04,BLUE KETTLE LEEDS,-4.50", "03-04,SQ *BLUE KETTLE,-4.50"], rows: 3,
            cents: 90900),
        DownloadPair(
            "a tip", [rent, "03-04,TST* BISTRO,-40.00"], [rent, "03-06,TST* BISTRO,-48.00"],
            rows: 2, cents: 94800),
        DownloadPair(
            "a hold that shrinks", [rent, "03-04,Hotel Nord,-400.00"],
            [rent, "03-06,Hotel Nord,-310.00"], rows: 2, cents: 121_000),
        DownloadPair(
            "a second visit", [rent, "03-04,Bistro,-40.00"],
            [rent, "03-04,Bistro,-40.00", "03-06,Bistro,-48.00"], rows: 3, cents: 98800),
        DownloadPair(
            "a visit after the old file's end", [rent, "03-04,Bistro,-40.00"],
            ["03-06,Bistro,-48.00"], rows: 3, cents: 98800),
        DownloadPair(
            "another shop with the same first word", [rent, "03-04,Blue Kettle,-40.00"],
            [rent, "03-05,Blue Moon,-48.00"], rows: 3, cents: 98800),
        DownloadPair(
            "another merchant beside the old row", [rent, "03-04,Bakery,-4.50"],
            [rent, "03-04,Florist,-4.50", "03-04,Bakery,-4.50"],
            rows: 3, cents: 90900),
        DownloadPair(
            "another merchant where the files only touch", [rent, "03-04,Bakery,-4.50"],
            ["03-04,Florist,-4.50", "03-06,Bus,-2.00"],
            rows: 4, cents: 91100),
        DownloadPair(
            "nothing settles it", [rent, "03-04,Bakery,-4.50"],
            [rent, "03-04,JKL Holdings,-4.50", "03-06,Bus,-2.00"], rows: 4,
            cents: 91100, isListed: true),
        DownloadPair(
            "alike, but the files share nothing", [rent, "03-04,SQ *BLUE KETTLE,-4.50"],
            ["03-04,BLUE KETTLE LEEDS,-4.50", "03-06,Bus,-2.00"],
            rows: 4, cents: 91100, isListed: true),
        DownloadPair(
            "balances show one row", [rent, "03-04,Bakery,-4.50"],
            ["03-04,JKL Holdings,-4.50", "03-06,Bus,-2.00"], rows: 3, cents: 90650,
            openings: (100_000, 10000)),
        DownloadPair(
            "balances show two equal fares", [rent, "03-04,Bus,-2.00"],
            ["03-04,Bus,-2.00", "03-06,Tea,-1.00"], rows: 4, cents: 90500,
            openings: (100_000, 9800)),
        DownloadPair(
            "a file that begins just after a fare", ["03-02,Bus,-2.00", rent],
            [rent, "03-04,Bus,-2.00"], rows: 3, cents: 90400),
        DownloadPair(
            "another program's dates and names",
            [rent, "03-04,Tea,-1.10", "03-07,Grocer,-33.00", "03-09,Cinema,-12.00"],
            [
                "03-06,POS 71,-1.10", "03-08,POS 72,-33.00", "03-12,POS 73,-12.00",
                "03-15,POS 74,-7.00",
            ], rows: 5, cents: 95310,
            isOtherLayout: true),
        DownloadPair(
            "daily fares that are dated a day later",
            fares[..<8] + ["03-05,Tea,-1.10", "03-06,Grocer,-33.00"],
            fares[4...].map { $0.replacing("Bus", with: "TRANSIT") } + [
                "03-06,POS 1,-1.10", "03-07,POS 2,-33.00",
            ], rows: 13, cents: 5610,
            isOtherLayout: true),
        DownloadPair(
            "daily fares in files that only follow each other", fares[..<6] + ["03-03,Tea,-1.10"],
            fares[6...].map { $0.replacing("Bus", with: "TRANSIT") } + ["03-08,POS 1,-1.10"],
            rows: 14, cents: 2620, isOtherLayout: true),
    ]

    func importFile(isLater: Bool, into site: Sandbox) throws -> Sandbox.Outcome {
        try site.download(
            isLater ? "later.csv" : "earlier.csv",
            (isLater ? later : earlier).sorted { $0.prefix(5) < $1.prefix(5) },
            opening: isLater ? openings?.later : openings?.earlier,
            heading: isLater && isOtherLayout ? "Payee" : "Description")
    }
}

@Suite struct ChangedRowTests {
    private let site: Sandbox

    init() throws { site = try Sandbox() }

    @Test(arguments: DownloadPair.all, [false, true])
    func eitherOrderGivesTheSameMoneyAndUndoReversesIt(pair: DownloadPair, isLaterFirst: Bool)
        throws
    {
        _ = try pair.importFile(isLater: isLaterFirst, into: site)
        let afterFirst = try site.storedRows()
        let second = try pair.importFile(isLater: !isLaterFirst, into: site)
        let figures = "SELECT count(*) || ' ' || sum(amount) FROM expenses"
        #expect(try site.answer(to: figures) == "\(pair.rowCount) \(pair.cents)")
        #expect(second.messages.contains("1 possible double") == pair.isListed)
        #expect(try site.run("check").messages.contains("1 possible double") == pair.isListed)

        let afterBoth = try site.storedRows()
        for isLater in [false, true] { _ = try pair.importFile(isLater: isLater, into: site) }
        #expect(try site.storedRows() == afterBoth)
        for number in ["4", "3", "2"] { try site.run("import", "--undo", number) }
        #expect(try site.storedRows() == afterFirst)
    }

    @Test(arguments: DownloadPair.all)
    func undoingTheFirstLeavesWhatTheSecondHolds(pair: DownloadPair) throws {
        let alone = try Sandbox()
        _ = try pair.importFile(isLater: false, into: alone)
        for isLater in [true, false] { _ = try pair.importFile(isLater: isLater, into: site) }
        try site.run("import", "--undo", "1")
        #expect(try site.storedRows().sorted() == alone.storedRows().sorted())
    }

    @Test func aTipKeepsEditsAndIsReported() throws {
        try site.download("a.csv", ["03-02,Rent,-900.00", "03-04,Bistro,-40.00"])
        try site.run("edit", "2", "--category", "Treats", "--name", "Dinner")
        let report = try site.download("b.csv", ["03-02,Rent,-900.00", "03-06,Bistro,-48.00"])
            .output
        #expect(report.contains("Row 2, 'Bistro', changed from 40.00 to 48.00"))
        #expect(try site.everyRow().last == "2025-03-04 48.00 Dinner Treats expense")
        #expect(try site.run("import", "--undo", "2").output.contains("1 row changed"))
        #expect(try site.everyRow().last == "2025-03-04 40.00 Dinner Treats expense")
    }

    @Test(arguments: ["delete 3", "edit 2 --category Food"])
    func aPossibleDoubleIsListedUntilItIsSettled(command: String) throws {
        try site.download("a.csv", ["03-02,Rent,-900.00", "03-04,Bakery,-4.50"])
        let messages = try site.download("b.csv", ["03-02,Rent,-900.00", "03-04,JKL,-4.50"])
            .messages
        #expect(messages.contains("2025-03-04 4.50 in 'Checking': id 3 'JKL' and id 2 'Bakery'"))
        try site.paste(command)
        #expect(try !site.run("check").messages.contains("possible double"))
    }

    @Test func aBudgetingProgramsCategoriesReachTheBanksRowsUntilThatIsUndone() throws {
        try site.download("bank.csv", ["03-13,SHOP 12,-8.00", "03-14,AUTOPAY,-80.00"])
        let before = try site.everyRow()
        try site.write(
            "!Type:Bank\nD3/13/2025\nT-8\nPShop\nLFood\n^\nD3/14/2025\nT-80\nPCard\nL[Visa]\n^\n",
            to: "old.qif")
        try site.run("import", "old.qif", "--account", "Checking")
        #expect(
            try site.everyRow() == [
                "2025-03-13 8.00 SHOP 12 Food expense", "2025-03-14 80.00 AUTOPAY nil transfer",
            ])
        try site.run("import", "--undo", "2")
        #expect(try site.everyRow() == before)
    }

    @Test(arguments: [
        ("03-30,2025-03-31,Bus,-2.80", "03-30,2025-04-01,Bus,-2.80", "all", 2),
        (
            "01-31,2025-02-02,Grocer,-40.00\n2025-02-01,2025-02-02,Bus,-2.80",
            "01-31,2025-02-02,Grocer,-40.00\n2025-02-01,2025-02-02,Bus,-2.80\n2025-02-04,2025-02-05,Grocer,-45.00",
            "2025-02", 3
        ),
    ])
    func theDayOfBookingSaysWhatADownloadCovers(
        first: String, second: String, period: String, count: Int
    ) throws {
        for (rows, days) in [(first, "all"), (second, period)] {
            try site.write(
                "Transaction Date,Post Date,Description,Amount\n2025-\(rows)\n", to: "card.csv")
            try site.run("import", "card.csv", "--account", "A", "--period", days)
        }
        #expect(try site.storedRows().count == count)
    }

    @Test func datesWithoutAYearAreKnownInEitherOrderButNotInAnotherYear() throws {
        try site.write("Date,Description,Amount\n03/04,Tea,-1.00\n03/05,Bus,-2.00\n", to: "a.csv")
        for flags in ["2024 --dates dmy", "2024 --dates mdy", "2023 --dates mdy"] {
            try site.paste("import a.csv --account A --year \(flags)")
        }
        #expect(
            try site.storedRows().map { $0.prefix(10) } == [
                "2023-03-04", "2023-03-05", "2024-04-03", "2024-05-03",
            ])
    }

    @Test func aFileInTheWrongEncodingIsKnownInTheRightOne() throws {
        try site.write(
            "Date,Description,Amount\n2025-03-04,Caffè Nero,-4.50\n", to: "a.csv",
            encoding: "cp1252")
        for encoding in ["cp1250", "cp1252"] {
            try site.run("import", "a.csv", "--account", "A", "--encoding", encoding)
        }
        #expect(try site.storedRows() == ["2025-03-04 450 USD Caffč Nero"])
        try site.run("import", "--undo", "1")
        #expect(try site.storedRows() == ["2025-03-04 450 USD Caffè Nero"])
    }

    @Test(arguments: [["first", "second"], ["second", "first"]])
    func aBanksCorrectionsApplyInEitherOrder(files: [String]) throws {
        func write(_ file: String, _ transactions: [(day: String, amount: String, tags: String)])
            throws
        {
            let list = transactions.map {
                "<STMTTRN><TRNTYPE>DEBIT<DTPOSTED>202503\($0.day)<TRNAMT>\($0.amount)\($0.tags)</STMTTRN>"
            }
            try site.write(
                "OFXHEADER:100\n<OFX><STMTRS><CURDEF>USD\(list.joined())</STMTRS></OFX>", to: file)
        }
        try write(
            "first",
            [("02", "-5.00", "<FITID>1<NAME>Tea"), ("03", "-70.00", "<FITID>2<NAME>Shoes")])
        try write(
            "second",
            [
                ("08", "-6.00", "<FITID>3<CORRECTFITID>1<CORRECTACTION>REPLACE<NAME>Coffee"),
                ("09", "-70.00", "<FITID>4<CORRECTFITID>2<CORRECTACTION>DELETE<NAME>Shoes"),
            ])
        for file in files + files { try site.run("import", file, "--account", "A") }
        #expect(try site.storedRows() == ["2025-03-08 600 USD Coffee"])
        for number in files[0] == "second" ? ["1", "3"] : ["2", "4"] {
            try site.run("import", "--undo", number)
        }
        #expect(try site.storedRows() == ["2025-03-02 500 USD Tea", "2025-03-03 7000 USD Shoes"])
    }
}
