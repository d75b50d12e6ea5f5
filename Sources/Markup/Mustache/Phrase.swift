/// A sentence with gaps for named values, written as "From {old} to {new}".
package struct Phrase: Sendable {
    package enum Part: Equatable, Sendable {
        case text(String)
        case gap(name: String)
    }

    package let written: String
    package let parts: [Part]

    /// A brace that does not enclose a name is text.
    package init(_ written: String) {
        var parts: [Part] = []
        var text = ""
        var rest = written[...]
        while let character = rest.popFirst() {
            let name = character == "{" ? rest.prefix(while: \.isLetter) : ""
            guard !name.isEmpty, rest.dropFirst(name.count).first == "}" else {
                text.append(character)
                continue
            }
            if !text.isEmpty { parts.append(.text(text)) }
            parts.append(.gap(name: String(name)))
            text = ""
            rest = rest.dropFirst(name.count + 1)
        }
        if !text.isEmpty { parts.append(.text(text)) }
        self.written = written
        self.parts = parts
    }

    /// The sentence as plain text. A gap that has no value stays as it was written.
    package func filled(with values: [String: String]) -> String {
        var sentence = ""
        for part in parts {
            switch part {
            case .text(let text): sentence += text
            case .gap(let name): sentence += values[name] ?? "{\(name)}"
            }
        }
        return sentence
    }
}
