import Testing

@testable import Readers

struct NameTableTests {
    @Test func aPathEndsAtAMissingParentOrACircle() {
        let rows = [
            ["1", "Food", nil], ["2", "Tea", "1"], ["3", "Green", "2"], ["4", "Orphan", "9"],
            ["5", "Hen", "6"], ["6", "Egg", "5"], [nil, "No key", nil],
        ]
        let expected = [
            "1": "Food", "2": "Food:Tea", "3": "Food:Tea:Green", "4": "Orphan", "5": "Egg:Hen",
            "6": "Hen:Egg",
        ]
        #expect(NameTable.paths(rows) == expected)
    }

    @Test(arguments: [("categories", "category"), ("payees", "payee"), ("wallet", "wallet")])
    func singular(name: String, expected: String) {
        #expect(NameTable.singular(name) == expected)
    }
}
