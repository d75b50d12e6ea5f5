import Testing

@testable import CLI
@testable import TestSupport

/// `Tests/Program/test_review.py` has the questions, which need a terminal.
struct ReviewCommandTests {
    private func site(_ settings: String = "infer: true") throws -> Sandbox {
        let site = try Sandbox(files: ["expense-site.yml": settings])
        try site.importRows(
            "2025-03-01,SQ *QUINCE TREE 0412,-5.00", "2025-03-02,QUINCE TREE,-6.00",
            "2025-03-03,HOLM KITCHEN,-40.00", "2025-03-04,ALDI 0099,-70.00", "2025-03-05,=Sum,-1.00"
        )
        return site
    }

    @Test func theListAsCSVIsAFileOfAnswers() throws {
        let site = try site()
        let list = try site.run("review", "--format", "csv").output
        #expect(
            list == """
                merchant,rename,category,kind,total,rows,example
                Holm Kitchen,,Eating out,,40.00,1,HOLM KITCHEN
                Quince Tree,,,,11.00,2,QUINCE TREE
                '=Sum,,,,1.00,1,'=Sum

                """)
        try site.write(
            list.replacing("Tree,,,", with: "Tree,Quince,Gifts,").replacing(
                "Sum,,,,", with: "Sum,,,transfer,"), to: "merchants.csv")
        #expect(
            try site.query("merchant == 'Quince'", "--by", "category").totals == ["Gifts": "11.00"])
        #expect(try site.run("review").output == "No merchant is left to review.\n")
    }

    @Test func withoutInferItSuggestsWhatThatWouldGive() throws {
        #expect(try site("").run("review", "--format", "csv").output.contains("Aldi,,Groceries,"))
    }

    @Test func aLineMayNameItsMerchantAsTheBankDoes() throws {
        let site = try site("merchants: own/names.csv")
        try site.write(
            "merchant,category\nALDI 0099,Food\nquince tree,Gifts\nNobody,Else\n",
            to: "own/names.csv")
        #expect(
            try site.query("category != nil", "--by", "category").totals == [
                "Food": "70.00", "Gifts": "11.00",
            ])
        #expect(
            try site.run("check").messages.contains(
                "own/names.csv:4:1: advice: no row has this merchant"))
    }

    @Test func theLaterLineWinsAndARenamedMerchantCanBeRenamedAgain() throws {
        let site = try site()
        let lines =
            "merchant,rename,category\nAldi,A,Old\nALDI 0099,,New\nA,B,\nHolm Kitchen,Sum,\nSum,Holm Kitchen,\n"
        try site.write(lines, to: "merchants.csv")
        #expect(try site.query("merchant == 'B'", "--by", "category").totals == ["New": "70.00"])
    }

    @Test func anotherFileOfThatNameIsLeftAlone() throws {
        let site = try site()
        try site.write("shop,street\nAldi,High St\n", to: "merchants.csv")
        #expect(try site.run("query").messages.contains("merchants.csv has no header"))
    }

    @Test(arguments: [
        ("", Reply.accept), (" gro", .category("Groceries")),
        ("g", .unclear(["Gifts", "Groceries"])),
        ("+Gro", .category("Gro")), ("Boat", .category("Boat")), ("r The Inn", .rename("The Inn")),
        ("food", .category("Food")), ("\u{1B}[A", .help), ("x", .help),
    ])
    func readsAReply(typed: String, reply: Reply) {
        #expect(Reply(typed, categories: ["Food", "Food:Out", "Gifts", "Groceries"]) == reply)
    }

    @Test func importEndsWithTheNextStepAndInferIsMentionedUntilItIsSet() throws {
        let site = try site("")
        try site.writeStatement(["2025-03-06,ALDI 0099,-1.00", "2025-03-07,LIDL 0099,-1.00"])
        let outcome = try site.run("import", "statement.csv", "--account", "Checking")
        #expect(
            outcome.output.hasSuffix(
                "Next: expense-site serve --open, or first expense-site review for 5 merchants without a category\n"
            ))
        #expect(try site.run("build").messages.contains("add 'infer: true'"))
        try site.write("infer: false", to: "expense-site.yml")
        #expect(try !site.run("build").messages.contains("infer"))
    }
}
