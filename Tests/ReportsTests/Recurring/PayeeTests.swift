import Ledger
import Testing

@testable import Reports

struct PayeeTests {
    private func groups(_ names: String?...) -> [[Row]] {
        Payees.groups(of: Array(0..<Row(names.count)), in: CodedColumn(names))
    }

    @Test(arguments: [
        ("netflix.com 8841-22", "netflix com "), ("netflix8841", "netflix "),
        ("gym ref123 a1b2", "gym "), ("rent september 2025", "rent "),
        ("may fair jan", "may fair "),
        ("東京ガス 0412", "東京ガス "), ("7-11", "7-11"),
    ])
    func aKeyLeavesOutReferencesAndMonths(name: String, key: String) {
        #expect(Array(name.utf8).withUnsafeBufferPointer { PayeeKey($0).bytes } == Array(key.utf8))
    }

    @Test func groupsNamesWhateverTheirCaseAndAccents() {
        #expect(groups("Café 12", "Gym", nil, "CAFE 99", "") == [[0, 3], [1]])
    }

    @Test func whatFollowsAStarCountsOnlyIfItComesAgain() {
        let found = groups(
            "AUDIBLE*KXQZT", "PAYPAL *SPOTIFY", "AUDIBLE", "PAYPAL *SPOTIFY", "AUDIBLE*MWPLA",
            "PAYPAL *SHOP")
        #expect(found == [[1, 3], [0, 2, 4], [5]])
    }

    @Test(arguments: [
        (["Old name", "GYM CLUB 01", "Gym Club 02"], "Gym Club"),
        (["AUDIBLE*7K2M", "AUDIBLE*9Q1X"], "AUDIBLE"),
        (["Rent REF1", "Rent REF2"], "Rent"),
        (["One", "Another"], "Another"),
    ])
    func aPayeeIsCalledWhatItsLastTwoNamesShare(names: [String], expected: String) {
        #expect(PayeeName.of(Array(0..<Row(names.count)), in: CodedColumn(names)) == expected)
    }
}
