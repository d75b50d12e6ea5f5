/// The lines of a QIF file up to a `^`: a transaction, an account or an item of some other list.
struct QIFEntry {
    struct Field {
        let letter: Character
        let text: String
    }

    /// In small letters: "bank" under `!Type:Bank`. Nil before the first header.
    let section: String?
    /// The line on which it starts.
    let line: Int
    var fields: [Field] = []

    /// The first text under this letter that is not empty.
    subscript(letter: Character) -> String? {
        fields.first { $0.letter == letter && !$0.text.isEmpty }?.text
    }
}
