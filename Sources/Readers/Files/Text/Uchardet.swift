import CUchardet

/// Guesses the encoding of a text that is not Unicode, with uchardet.
enum Uchardet {
    /// uchardet names the narrowest encoding that fits, while banks write the Windows code page
    /// for the same languages. The rarer names under windows-1252 are what it answers for a few
    /// Western accents; banks hardly ever use those encodings.
    private static let answersByCodePage = [
        "windows-1252": [
            "WINDOWS-1252", "ISO-8859-1", "ISO-8859-15",
            "IBM852", "ISO-8859-3", "ISO-8859-4", "ISO-8859-10", "MAC-CENTRALEUROPE", "VISCII",
            "WINDOWS-1258",
        ],
        "windows-1250": ["WINDOWS-1250", "ISO-8859-2", "ISO-8859-16"],
        "windows-1251": ["WINDOWS-1251", "MAC-CYRILLIC"],
        "windows-1253": ["WINDOWS-1253", "ISO-8859-7"],
        "windows-1254": ["WINDOWS-1254", "ISO-8859-9"],
        "windows-1255": ["WINDOWS-1255", "ISO-8859-8"],
        "windows-1257": ["WINDOWS-1257", "ISO-8859-13"],
        "gb18030": ["GB18030"],
        "shift-jis": ["SHIFT_JIS"],
        "cp949": ["UHC", "EUC-KR"],
        "big5": ["BIG5"],
        "koi8-r": ["KOI8-R"],
        "cp866": ["IBM866"],
    ]

    /// The code page that `sample` is likeliest to be in. Nil if uchardet has no answer, or one
    /// that is not in the table.
    static func codePage(of sample: [UInt8]) -> String? {
        guard let detector = uchardet_new() else { return nil }
        defer { uchardet_delete(detector) }
        let characters = sample.map { CChar(truncatingIfNeeded: $0) }
        guard uchardet_handle_data(detector, characters, characters.count) == 0 else { return nil }
        uchardet_data_end(detector)
        let answer = String(cString: uchardet_get_charset(detector)).uppercased()
        return answersByCodePage.first { $0.value.contains(answer) }?.key
    }
}
