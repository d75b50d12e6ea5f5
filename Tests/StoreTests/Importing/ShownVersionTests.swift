import Testing

@testable import TestSupport

/// Of the downloads that hold a row, exactly one is marked as giving its amount. Undo rests on that.
@Suite struct ShownVersionTests {
    private static let shared = ["03-01,Tea,-1.00", "03-02,Rent,-900.00"]

    @Test(arguments: [
        ["40.00", "48.00"], ["40.00", "40.00", "48.00"], ["40.00", "44.00", "44.00", "48.00"],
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
}
