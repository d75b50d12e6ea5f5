import Bookkeeping
import Ledger
import Support
import Testing

@testable import TestSupport

struct MerchantTests {
    private func merchants(_ names: [String], in currency: String = "USD", locale: String = "en_US")
        throws -> [String?]
    {
        try Bookkeeper(locale: locale).texts(
            of: .merchant, in: names.map { TestRows.Entry($0) }, paidIn: currency)
    }

    @Test(arguments: [
        ("USD", "SQ *BLUE KETTLE 0412 LEEDS", "Blue Kettle"),
        ("USD", "TST* QUINCE TREE - DOWNTOWN", "Quince Tree"),
        (
            "USD", "PURCHASE AUTHORIZED ON 03/12 MARROW LANE AUSTIN TX S585071234 CARD 4410",
            "Marrow Lane"
        ),
        ("USD", "POS DEBIT MARROW LANE TOPEKA KS 03/12", "Marrow Lane"),
        ("USD", "AMZN Mktp US*2K4AB19X0", "Amazon"),
        ("USD", "WHOLEFDS ABC 10234", "Whole Foods"),
        ("USD", "UBER   *EATS HELP.UBER.COM", "Uber Eats"),
        ("USD", "Zelle payment to Ines Varga JPM99AB12CD3", "Ines Varga"),
        ("USD", "ORIG CO NAME:HOLM RENTALS ORIG ID:1234567890", "Holm Rentals"),
        ("USD", "CHECK 10422", "Check"),
        ("USD", "SHELL BEACH CAFE", "Shell Beach Cafe"),
        (
            "GBP", "CARD PAYMENT TO TESCO STORES 3012,12.30 GBP, RATE 1.00/GBP ON 12-03-2025",
            "Tesco"
        ),
        ("GBP", "4410 12MAR25 C , BLUE KETTLE , LEEDS GB", "Blue Kettle"),
        ("GBP", "BLUE KETTLE ON 12 MAR CLP", "Blue Kettle"),
        ("GBP", "FASTER PAYMENTS RECEIPT REF.LUNCH FROM I VARGA", "I Varga"),
        ("GBP", "TFL TRAVEL CH", "Transport for London"),
        ("GBP", "4410 12MAR25 C , DOJO*THE MARROW LA , NE , LEEDS GB", "The Marrow Lane"),
        ("GBP", "4410 12MAR25 C , B&M 239 , LEEDS GB", "B&M"),
        (
            "AUD", "SQ *QUINCE TREE PRESTON NSW AUS Card xx4410 Value Date: 04/03/2025",
            "Quince Tree"
        ),
        ("EUR", "quincetree.de//Amsterdam/NL", "Quincetree"),
        ("EUR", "CARTE 12/03 SARL HOLM", "Holm"),
        ("EUR", "PAYPAL *ZALANDOSE", "Zalando"),
        ("EUR", "CB CARREFOUR CITY 12/03", "Carrefour"),
        ("GBP", "www.quincetree.co.uk", "Quincetree"),
        ("EUR", "REWE SAGT DANKE. 44012345//Kassel/DE", "REWE"),
        ("EUR", "Holm & Partner GmbH", "Holm & Partner"),
        ("EUR", "CARTE 12/03 LE MERLE BLEU CB*4410", "Le Merle Bleu"),
        (
            "EUR", "/TRTP/SEPA OVERBOEKING/IBAN/NL00BANK0123456789/NAME/Holm Wonen/REMI/huur",
            "Holm Wonen"
        ),
        ("INR", "UPI-QUINCE TREE-QUINCE@BANK-508812345678", "Quince Tree"),
    ])
    func takesOutWhatTheBankPutAround(currency: String, name: String, merchant: String) throws {
        #expect(try merchants([name], in: currency) == [merchant])
    }

    @Test func leavesCleanNamesAsTheyAre() throws {
        let names = [
            "Trader Joe's", "7-Eleven", "Café Müller", "Studio 54", "Cafe 1901", "H&M", "O2",
            "Dr. Varga", "Transfer to savings", "Dinner, Paris", "Mum - birthday", "24/7 Fitness",
            "coffee", "Thread & Co", "Amazon Rainforest Fund", "寿司 さくら", "12345", "Card Factory",
            "Flat #2 rent", "Tax 2023-24", "Bob; Alice", "Visa application", "Transfer to airport",
        ]
        let found = try merchants(names + ["AMZN MKTP US*1A2B3C4D5"])
        #expect(zip(found, names + ["Amazon"]).filter { $0 != $1 }.map(\.0) == [])
    }

    @Test func learnsTownsFromTheRows() throws {
        let found = try merchants(
            [
                "ASDA 4410 HEBDEN BRIDGE", "BOOTS 0088 HEBDEN BRIDGE", "QUINCE HEBDEN BRIDGE",
                "QUINCE", "MARROW LANE Hebden Bridge GB", "TASTE OF HEBDEN BRIDGE",
            ], in: "GBP")
        #expect(
            found == ["Asda", "Boots", "Quince", "Quince", "Marrow Lane", "Taste of Hebden Bridge"])
    }

    @Test func learnsABanksOpeningFromTheRows() throws {
        let names = ["ALDI", "IKEA", "NETFLIX", "QUINCE TREE"].map { "KORTTIOSTO 12.03. \($0)" }
        #expect(try merchants(names) == ["Aldi", "IKEA", "Netflix", "Quince Tree"])
    }

    @Test func joinsCutOffAndRewordedForms() throws {
        let found = try merchants([
            "SQ *GREY PLOVER COFFEE RO", "GREY PLOVER COFFEE ROASTERS", "SQ *BLUE KETTLE",
            "BLUE KETTLE LEEDS", "PAYPAL *MARROWLANE", "Marrow Lane",
        ])
        #expect(
            found == [
                "Grey Plover Coffee Roasters", "Grey Plover Coffee Roasters", "Blue Kettle",
                "Blue Kettle", "Marrow Lane", "Marrow Lane",
            ])
    }

    @Test func neverMergesPeopleOrShopsOnASharedStart() throws {
        let names = [
            "CHRISTOPHER MARTIN", "CHRISTOPHER MARTINEZ", "ANNA SMITH", "ANNA JONES", "JOHN SMITH",
            "MARY SMITH", "JOHN JONES", "MARY JONES", "VARGA, INES", "VARGA, OTTO", "BLUE KETTLE",
            "BLUE DOOR", "BLUE KETTLE BOOKSHOP", "DELTA AIR 00612345", "DELTA PLUMBING", "CAFE 21",
            "CAFE 44", "OKAFOR CHIDI", "OKAFOR CHIDI COLE", "TESCO STORES", "TESCO BANK",
            "Zelle payment to Otto Varga 12345678",
            "Zelle payment to Otto Vargas 1234567",
        ]
        #expect(Set(try merchants(names)).count == names.count)
    }

    @Test func findsTheShopInTheNotesOfAWallet() throws {
        let wallet = "PayPal Europe S.a.r.l. et Cie S.C.A"
        let found = try Bookkeeper().texts(
            of: .merchant,
            in: [
                .init(
                    wallet,
                    notes: "1039912345/PP.4410.PP/. Quince Tree, Ihr Einkauf bei Quince Tree"),
                .init(wallet, notes: "Thanks for dinner"),
                .init("Kartenzahlung", notes: "MARROW LANE//KASSEL/DE 2025-03-12T18:22"),
            ])
        #expect(found == ["Quince Tree", "PayPal", "Marrow Lane"])
    }

    @Test func aNameSetByHandOrByARuleIsTheMerchant() throws {
        let rows = TestRows([.init("SQ *ONE 1234"), .init("SQ *TWO 1234"), .init("SQ *TWO 9999")])
        let rule = try Rule("merchant == 'TWO' AND name ENDSWITH '9'", set: ["name": "POS 2 LTD"])
        let books = try Bookkeeper(rules: [rule]).books(from: rows.ledger, pinned: [.name: [0]])
        #expect(books.ledger.texts(of: .merchant) == ["SQ *ONE 1234", "TWO", "POS 2 LTD"])
    }

    @Test func theCurrencyAndLocaleChooseAmongNamesakes() throws {
        func category(_ currency: String, _ locale: String) throws -> [String?] {
            try Bookkeeper(infer: .everything, locale: locale).texts(
                of: .category, in: [.init("ICELAND 0412"), .init("FREE 0412")], paidIn: currency)
        }
        #expect(try category("GBP", "en_US") == ["Groceries", nil])
        #expect(try category("EUR", "fr_FR") == [nil, "Utilities"])
        #expect(try category("EUR", "de_DE") == [nil, nil])
    }

    /// No text may trap, lose its row's merchant, or depend on the order of the rows.
    @Test func anyTextsGiveTheSameGroupsInAnyOrder() throws {
        var random = SeededRandom(seed: 16)
        let pieces = [
            "SQ", "*", " ", " ", " ", "#", "POS", "TESCO", "Blue", "KETTLE", "LEEDS", "OR", "CA",
            "0412",
            "12/03", "-", "/", ",", ".", "COM", "LTD", "é", "’", "&", "THE", "PAYPAL", "REF",
            "FROM",
            "NAME:", "ANNA", "7", "\u{A0}", "東", "\u{301}", "\u{0}",
        ]
        let names = (0..<1500).map { _ in
            (0..<random.number(in: 1...9)).map { _ in random.pick(pieces) }.joined()
        }
        func groups(_ names: [String]) throws -> Set<Set<String>> {
            let found = try merchants(names)
            #expect(!found.contains(nil))
            return Set(
                Dictionary(grouping: zip(names, found), by: \.1).values.map { Set($0.map(\.0)) })
        }
        let changed = try groups(names).symmetricDifference(groups(names.reversed()))
        #expect(changed.isEmpty)
    }
}
