/// The pattern of `LIKE`: `*` is any run of characters, `?` is one, and a backslash makes the next literal.
struct Wildcard {
    private enum Part: Equatable {
        case literal(Character)
        case one, run
    }

    private var parts: [Part] = []

    init(_ pattern: String) {
        var rest = pattern[...]
        while let character = rest.popFirst() {
            if character == "\\", let next = rest.first, "*?\\".contains(next) {
                parts.append(.literal(rest.removeFirst()))
            } else {
                parts.append(
                    character == "*" ? .run : character == "?" ? .one : .literal(character))
            }
        }
    }

    /// On a mismatch only the last `*` needs to take one more character, so no pattern takes exponential time.
    func matches(_ text: String) -> Bool {
        let characters = Array(text)
        var (part, position) = (0, 0)
        var retry: (part: Int, position: Int)?
        while position < characters.count {
            if part < parts.count, parts[part] == .run {
                part += 1
                retry = (part, position)
            } else if part < parts.count,
                parts[part] == .one || parts[part] == .literal(characters[position])
            {
                (part, position) = (part + 1, position + 1)
            } else if let last = retry {
                (part, position) = (last.part, last.position + 1)
                retry = (part, position)
            } else {
                return false
            }
        }
        return parts[part...].allSatisfy { $0 == .run }
    }
}
