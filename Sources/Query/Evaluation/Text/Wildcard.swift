/// The pattern of `LIKE`, against the whole text: `*` is any run of characters, `?` is one, and a
/// backslash makes the next of these literal.
struct Wildcard {
    private enum Part: Equatable {
        case literal(Character)
        case anyCharacter
        case anyRun
    }

    /// How far a match has come, in the pattern and in the text.
    private struct Progress {
        var part = 0
        var character = 0
    }

    private var parts: [Part] = []

    init(_ pattern: String) {
        var rest = pattern[...]
        while let character = rest.popFirst() {
            switch character {
            case "*": parts.append(.anyRun)
            case "?": parts.append(.anyCharacter)
            case "\\" where rest.first.map("*?\\".contains) == true:
                parts.append(.literal(rest.removeFirst()))
            default: parts.append(.literal(character))
            }
        }
    }

    /// On a mismatch only the last `*` needs to take one more character, so no pattern takes
    /// exponential time.
    func matches(_ text: String) -> Bool {
        let characters = Array(text)
        var progress = Progress()
        var endOfLastRun: Progress?
        while progress.character < characters.count {
            let part = progress.part < parts.count ? parts[progress.part] : nil
            if part == .anyRun {
                progress.part += 1
                endOfLastRun = progress
            } else if part == .anyCharacter || part == .literal(characters[progress.character]) {
                progress.part += 1
                progress.character += 1
            } else if let retry = endOfLastRun {
                progress = Progress(part: retry.part, character: retry.character + 1)
                endOfLastRun = progress
            } else {
                return false
            }
        }
        return parts[progress.part...].allSatisfy { $0 == .anyRun }
    }
}
