import Testing

@testable import TestSupport

struct NoticeTests {
    private let site: Sandbox

    /// zqbank lacks rows from 12 January to 3 February, and zqcard ends on 9 February.
    init() throws {
        site = try Sandbox()
        try site.download(
            "a.csv", ["01-02,A,-1.00", "01-12,B,-2.00"], opening: 9000, into: "zqbank")
        try site.download(
            "b.csv", ["02-03,C,-3.00", "03-14,D,-4.00"], opening: 4321, into: "zqbank")
        try site.download(
            "c.csv", ["02-01,E,-5.00", "02-05,F,-6.00", "02-09,G,-7.00"], into: "zqcard")
    }

    @Test func aPageSaysWhatIsMissingFromItsPeriod() throws {
        let gap = "zqbank lacks rows between Jan 12, 2025 and Feb 3, 2025."
        let end = "zqcard ends on Feb 9, 2025"
        let january = try site.built("months/2025-01.html")
        #expect(january.contains(gap) && !january.contains(end))
        let overview = try site.text(of: "index.html")
        #expect(overview.contains(end) && !overview.contains(gap))
    }

    @Test func aMonthWithAGapIsNotUsualAndWhatItCarriesOverIsInDoubt() throws {
        try site.write(
            "budgets: [{title: All, predicate: amount > 0, amount: 9, rollover: true}]",
            to: "expense-site.yml")
        #expect(try site.built().contains("nothing to compare"))
        #expect(try site.text(of: "budget.html").contains("zqbank lacks rows"))
    }

    @Test(arguments: [
        "hide: [account]", "hide: [account], predicate: name != 'A'",
        "predicate: date > '2025-03-01'",
    ])
    func noNoticeNamesAWithheldAccount(keys: String) throws {
        try site.write("publish: {\(keys)}", to: "expense-site.yml")
        let isAnonymous = try site.built().contains("An account ends on Feb 9, 2025")
        #expect(isAnonymous == !keys.contains("predicate"))
        let everything = try site.contents().values.map { String(decoding: $0, as: UTF8.self) }
        #expect(!everything.contains { $0.contains("zqbank") || $0.contains("zqcard") })
    }
}
