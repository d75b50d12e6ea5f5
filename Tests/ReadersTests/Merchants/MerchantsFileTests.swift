import Ledger
import Readers
import Support
import Testing

@testable import TestSupport

struct MerchantsFileTests {
    private func file(_ bytes: some Sequence<UInt8>) throws -> MerchantsFile {
        try MerchantsFile(bytes: Array(bytes), named: "merchants.csv", log: DiagnosticLog())
    }

    private func adding(_ answer: MerchantAnswer, to text: String) throws -> String {
        String(decoding: try file(text.utf8).bytes(adding: answer), as: UTF8.self)
    }

    @Test(arguments: [
        "merchant,rename,category,kind\n\"Café, Bar\",,Eating out,\n'=Sum,Plus,,transfer\n",
        "\u{FEFF}Merchant;Rename;Category;Kind\r\nCafé, Bar;;Eating out;\r\n;;;\r\n=Sum;Plus;;Transfer",
        "Mine\n\nkind\tnote\tcategory\tmerchant\trename\n\tok\t Eating out \tCafé, Bar\ntransfer\t\t\t=Sum\tPlus\n",
        "merchant,category\n\"Café, Bar\",Eating out\nmerchant,rename,category,kind,total\n=Sum,Plus,,transfer,5\n",
    ])
    func readsWhatPeopleAndSpreadsheetsSave(text: String) throws {
        let cells = try file(text.utf8).answers.map { answer in
            MerchantAnswer.Column.allCases.map { answer[$0] }
        }
        #expect(
            cells == [["Café, Bar", nil, "Eating out", nil], ["=Sum", "Plus", nil, "transfer"]])
    }

    @Test func readsTheEncodingThatExcelSavesIn() throws {
        let text = "merchant;category\r\nBäckerei Müller;Frühstück\r\n"
        let answers = try file(text.unicodeScalars.map { UInt8($0.value) }).answers
        #expect(answers.map(\.merchant) == ["Bäckerei Müller"])
    }

    @Test func anUnknownKindIsAnErrorAtItsLine() {
        let message = complaint { log in
            _ = try MerchantsFile(
                bytes: Array("merchant,kind\nA,\nB,tranfser\n".utf8), named: "m.csv", log: log)
        }
        #expect(message.contains("m.csv:3:"))
        #expect(message.contains("'transfer'"))
    }

    @Test(arguments: [
        ("merchant;rename;category\nA;;B\nmerchant,rename,category\nC,,D\n", "does not fit"),
        ("merchant,rename,category\nA,,Bmerchant,rename,category\nC,,D\n", "does not fit"),
        ("merchant,rename,catagory\nA,,B\n", "did you mean 'category'"),
    ])
    func linesThatWouldBeLostAreAnError(text: String, message: String) {
        #expect(
            complaint { _ = try MerchantsFile(bytes: Array(text.utf8), named: "m.csv", log: $0) }
                .contains(message))
    }

    @Test func anAnswerLeavesEveryOtherLineAsItIs() throws {
        let answer = MerchantAnswer(merchant: "Quince", category: "A;B")
        #expect(try adding(answer, to: "") == "merchant,rename,category,kind\nQuince,,\"A;B\",\n")
        #expect(
            try adding(answer, to: "# mine\r\ncategory;merchant\r\n\"Z\" ;Zed")
                == "# mine\r\ncategory;merchant\r\n\"Z\" ;Zed\r\n\"A;B\";Quince\r\n")
        #expect(
            try adding(answer, to: "merchant,category,note\nQUINCE,,\"ask, Sam\"\nZed,Z,\n")
                == "merchant,category,note\nQUINCE,\"A;B\",\"ask, Sam\"\nZed,Z,\n")
    }

    @Test func anyAnswerIsReadBackAsItWasGiven() throws {
        var random = SeededRandom(seed: 5)
        let pieces = ["a", "é", "\"", ",", ";", "|", "=", "-", "'", "x y", "#", "1", "merchant"]
        for header in ["", "merchant;category\n", "merchant\tkind\n", "merchant|category\n"] {
            var bytes = Array(header.utf8)
            var given: [String] = []
            for number in 0..<40 {
                let text = (0..<3).map { _ in random.pick(pieces) }.joined() + String(number) + "z"
                bytes = try file(bytes).bytes(
                    adding: MerchantAnswer(merchant: text, category: text))
                given.append(text)
            }
            #expect(try file(bytes).answers.map(\.merchant) == given)
            #expect(try file(bytes).answers.map(\.category) == given)
        }
    }
}
