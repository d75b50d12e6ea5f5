import Support
import Testing

@testable import Readers
@testable import TestSupport

struct EncodingTests {
    private static func statement(paying name: String) -> String {
        "Date,Description,Amount\n2025-03-13,\(name),-4.50\n"
    }

    private static func options(encoding: String) -> ImportOptions {
        ImportOptions(remembered: ["givenEncoding": encoding])
    }

    private func names(in file: ImportedFile) -> [String?] { file.statement.rows.map(\.name) }

    @Test(arguments: try InventedMonth.all())
    func aMonthReadsWithNoFlag(_ month: InventedMonth) throws {
        let file = try ImportedFile(month.text.bytes(inEncoding: month.encoding))
        #expect(names(in: file) == month.names)
    }

    @Test(arguments: ["utf-8", "utf-16le", "utf-16be"], ["", "\u{FEFF}"])
    func aMonthInUnicodeReadsWithOrWithoutItsMark(encoding: String, mark: String) throws {
        let languages = ["German", "Russian", "Chinese", "Korean"]
        for month in try InventedMonth.all()
        where languages.contains(month.language) && month.names.count == 30 {
            let file = try ImportedFile((mark + month.text).bytes(inEncoding: encoding))
            #expect(names(in: file) == month.names)
        }
    }

    @Test(arguments: [
        ("Bäckerei Müller", "windows-1252"), ("Café & Co", "windows-1252"),
        ("Piekarnia Łódź", "windows-1250"),
        ("セブンイレブン", "shift-jis"), ("Bus", "utf-16be"),
    ])
    func theReportNamesTheEncoding(name: String, encoding: String) throws {
        let file = try ImportedFile(Self.statement(paying: name).bytes(inEncoding: encoding))
        #expect(file.statement.remarks.first == "text in \(encoding)")
    }

    @Test(arguments: [
        ("shift-jis", "cp932", "㈱髙島屋"), ("SJIS", "cp932", "㈱髙島屋"), ("cp949", "cp949", "똠얌꿍"),
        ("utf-16", "utf-16", "Café"), ("latin1", "latin1", "Tromsø"), ("cp850", "cp850", "Café"),
    ])
    func theFlagTakesAnyOfIconvsNames(flag: String, encoding: String, name: String) throws {
        let bytes = try Self.statement(paying: name).bytes(inEncoding: encoding)
        let file = try ImportedFile(bytes, flags: Self.options(encoding: flag))
        #expect(names(in: file) == [name])
    }

    @Test(arguments: [
        ("klingon", "file: there is no encoding 'klingon'"),
        ("utf-8", "file: it is not valid utf-8 text"),
    ])
    func aWrongFlagIsRefused(flag: String, message: String) throws {
        let bytes = try Self.statement(paying: "Café").bytes(inEncoding: "windows-1252")
        let flags = Self.options(encoding: flag)
        #expect(thrownDiagnostic { try ImportedFile(bytes, flags: flags) }?.message == message)
    }

    @Test func anAccountsFlagComesBeforeTheGuess() throws {
        let site = try Sandbox()
        try site.write(Self.statement(paying: "Café").bytes(inEncoding: "cp850"), to: "first")
        try site.write(Self.statement(paying: "Tromsø").bytes(inEncoding: "cp850"), to: "next")
        try site.run("import", "first", "--account", "A", "--encoding", "cp850")
        try site.run("import", "next", "--account", "A")
        #expect(try site.storedRows() == ["2025-03-13 450 USD Café", "2025-03-13 450 USD Tromsø"])
    }

    @Test(arguments: [
        ("windows-1251", "utf-8"), ("windows-1251", "utf-16le"), ("utf-16le", "windows-1252"),
        ("utf-8", "windows-1252"),
    ])
    func aRememberedEncodingThatCannotBeRightGivesWay(remembered: String, actual: String) throws {
        let bytes = try Self.statement(paying: "Müller").bytes(inEncoding: actual)
        let file = try ImportedFile(bytes, remembered: Self.options(encoding: remembered))
        #expect(names(in: file) == ["Müller"])
        #expect(file.statement.options.encoding == remembered)
    }

    @Test func aGuessDoesNotBindTheNextFile() throws {
        let first = try Self.statement(paying: "Kraków").bytes(inEncoding: "windows-1250")
        let remembered = try ImportedFile(first).statement.options.remembered
        #expect(remembered["encoding"] == "windows-1252")

        let next = try Self.statement(paying: "Piekarnia Łódź").bytes(inEncoding: "windows-1250")
        let file = try ImportedFile(next, remembered: ImportOptions(remembered: remembered))
        #expect(names(in: file) == ["Piekarnia Łódź"])
    }

    @Test(arguments: [
        ("Conad Città", "windows-1252"), ("Caffè Roma", "windows-1252"),
        ("Addebito elettricità", "windows-1252"), ("ОПЛАТА УСЛУГ", "windows-1251"),
        ("ポイントのサービス", "cp932"), ("ラクテンカ－ドサ－ビス", "cp932"),
    ])
    func oneNameIsEnough(name: String, encoding: String) throws {
        let file = try ImportedFile(Self.statement(paying: name).bytes(inEncoding: encoding))
        #expect(names(in: file) == [name])
    }

    @Test(arguments: [
        ("Дата;Описание;Сумма", "МАГНИТ", "koi8-r"), ("Дата;Описание;Сумма", "МАГНИТ", "cp866"),
        ("日付;摘要;金額", "ﾛｰｿﾝ", "cp932"), ("日期;摘要;金额", "星巴克", "gb18030"),
    ])
    func headingsShowWhatOneNameCannot(header: String, name: String, encoding: String) throws {
        let bytes = try "\(header)\n2025-03-13;\(name);-450\n".bytes(inEncoding: encoding)
        #expect(names(in: try ImportedFile(bytes)) == [name])
    }

    @Test func withNoGuessTheLastFilesEncodingCounts() throws {
        let bytes = try Self.statement(paying: "АПТЕКА").bytes(inEncoding: "cp866")
        let remembered = ImportOptions(remembered: ["encoding": "cp866"])
        #expect(names(in: try ImportedFile(bytes, remembered: remembered)) == ["АПТЕКА"])
    }

    @Test func withNothingToGoByEachReadingIsOffered() throws {
        let bytes = try Self.statement(paying: "АПТЕКА").bytes(inEncoding: "cp866")
        let question = try #require(thrownDiagnostic { try ImportedFile(bytes) })
        let lines = question.hint?.split(separator: "\n").map { $0.split(separator: " ") }
        #expect(question.message == "file: its encoding is not clear")
        #expect(lines?.contains(["--encoding", "cp866", "#", "АПТЕКА"]) == true)
    }

    @Test(arguments: [
        ("utf-8", ""), ("utf-8", "\u{FEFF}"), ("utf-16le", "\u{FEFF}"), ("utf-16be", "\u{FEFF}"),
    ])
    func aPageIsUnicodeWithAnyLineEnds(encoding: String, mark: String) throws {
        let contents = try (mark + "é\r\nb\r\rc\n").bytes(inEncoding: encoding)
        #expect(try SourceFile(name: "page", contents: contents).whole.text == "é\nb\n\nc\n")
    }

    @Test(arguments: [("windows-1252", 2, 4), ("utf-16le", 1, 2)])
    func aPageInAnotherEncodingIsRefusedAtItsFirstFault(
        encoding: String, line: Int, column: Int
    ) throws {
        let contents = try "a\r\nCafé".bytes(inEncoding: encoding)
        let refusal = thrownDiagnostic { try SourceFile(name: "page", contents: contents) }
        #expect(refusal?.message == "this file is not UTF-8 text")
        #expect(refusal?.span?.position.line == line)
        #expect(refusal?.span?.position.column == column)
    }
}
