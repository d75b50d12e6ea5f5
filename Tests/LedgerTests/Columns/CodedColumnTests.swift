import Ledger
import Testing

struct CodedColumnTests {
    @Test func equalTextsShareACodeAndNilIsNotEmpty() {
        let column = CodedColumn(["b", nil, "", "a", "b", ""])
        #expect(column.codes == [1, 0, 2, 3, 1, 2])
        #expect(Array(column.strings) == [nil, "b", "", "a"])
    }

    @Test func codesOutliveTheGrowthOfTheTable() {
        let texts: [String?] = (0..<1000).map { "payee \($0)" }
        let column = CodedColumn(texts + texts)
        #expect(column.codes == Array(1...1000) + Array(1...1000))
    }

    /// With many values in the table, the few rows are numbered in another way.
    @Test(arguments: [0, 1000])
    func keptRowsLeaveNoTraceOfOthers(otherValues: Int) {
        let others: [String?] = (0..<otherValues).map { "other \($0)" }
        let column = CodedColumn(["a", "secret", nil, "b", "a"] + others)
        let kept = column.keeping([3, 2, 0, 4])
        #expect(kept.codes == [1, 0, 2, 2])
        #expect(Array(kept.strings) == [nil, "b", "a"])
    }

    @Test func workIsDoneOncePerValue() {
        var calls = 0
        let lengths = CodedColumn(["ab", "ab", nil, "ab"]).perRow { text in
            calls += 1
            return text?.count
        }
        #expect(lengths == [2, 2, nil, 2])
        #expect(calls == 2)
    }

    @Test func twoSpellingsOfAnAccentBecomeOne() {
        let column = CodedColumn(["Cafe\u{301}", "Caf\u{E9}"])
        #expect(column.codes == [1, 2])
        #expect(column.normalized.codes == [1, 1])
    }

    @Test func aListHasNoBlankOrRepeatedItems() {
        let text = CodedColumn.list(of: ["trip", "", "gift", "trip"])
        #expect(CodedColumn.items(ofList: text) == ["trip", "gift"])
        #expect(CodedColumn.list(of: [""]) == nil)
    }

    @Test func aTestOnOneStringDoesNotReachItsNeighbours() {
        let table = CodedColumn(["ab", "cde", "fg"]).strings
        let middle: Code = 2
        #expect(table.string(middle, equals: Array("cde".utf8)))
        #expect(table.string(middle, contains: Array("de".utf8)))
        #expect(!table.string(middle, contains: Array("ef".utf8)))
        #expect(!table.string(middle, beginsWith: Array("cdef".utf8)))
        #expect(!table.string(middle, endsWith: Array("bcde".utf8)))
    }
}
