import Testing

@testable import TestSupport

/// Of the downloads that hold a row, exactly one is marked as giving its amount. Undo rests on that.
@Suite struct ShownVersionTests {
    private static let shared = ["03-01,Tea,-1.00", "03-02,Rent,-900.00"]

    @Test(arguments: [
        ["40.00", "48.00"], ["40.00", "40.00", "48.00"], ["40.00", "44.00", "44.00", "48.00"],
        ["48.00", "44.00", "48.00"],
    ])
    func itIsTheOneThatLastChangedTheAmount(amounts: [String]) throws {
        let site = try Sandbox()
        for (index, amount) in amounts.enumerated() {
            let later = (0...index).map { "03-1\($0),Stall \($0),-\($0 + 3).00" }
            try site.download("\(index).csv", Self.shared + ["03-04,Bistro,-\(amount)"] + later)
        }
        let shown =
            "SELECT download || ':' || amount FROM bank_rows WHERE is_shown AND name = 'Bistro'"
        #expect(try site.answer(to: shown) == "\(amounts.count):4800")
        #expect(try site.answer(to: "SELECT amount FROM expenses WHERE name = 'Bistro'") == "4800")

        try site.run("import", "--undo", String(amounts.count))
        let before = amounts[amounts.count - 2].replacing(".", with: "")
        #expect(try site.answer(to: "SELECT amount FROM expenses WHERE name = 'Bistro'") == before)
    }

    /// Each download is named for its amount and its last day. A statement of a past period is made
    /// late, and so has the tip although it ends early.
    @Test(arguments: [
        ["48@12 evening", "48@10", "40@12"], ["48@10", "48@20", "48@10", "40@12"],
        ["48@10", "40@12", "48@20"], ["44@14", "40@12", "48@20"],
    ])
    func theLatestDownloadHasTheLastWordInAnyOrder(downloads: [String]) throws {
        let site = try Sandbox()
        for (index, name) in downloads.enumerated() {
            let (amount, lastDay) = (name.prefix(2), name.dropFirst(3).prefix(2))
            var rows = Self.shared + ["03-09,Bistro,-\(amount).00"]
            rows += ["10", "12", "14", "20"].filter { $0 <= lastDay }.map { "03-\($0),Bus,-2.00" }
            if name.hasSuffix("evening") { rows.append("03-12,Cinema,-12.00") }
            try site.download("\(index).csv", rows)
        }
        #expect(try site.answer(to: "SELECT amount FROM expenses WHERE name = 'Bistro'") == "4800")
    }
}
