import Ledger
import Readers
import Support

/// A line that was typed in answer to one of `review`'s questions.
enum Reply: Equatable {
    case accept, skip, undo, quit, help
    case kind(Kind)
    case rename(String)
    case category(String)
    /// The start of several categories.
    case unclear([String])

    static let keys =
        "Enter accepts · a category, or its start · t transfer · r NAME renames · s skips · u undoes · q quits · ? lists"

    /// The start of one of `categories` stands for it. Any other text is a new category.
    init(_ typed: String, categories: [String]) {
        let line = typed.trimmed.normalized
        switch line.lowercased() {
        case "", "y", "yes": self = .accept
        case "s", "n", "no", "skip": self = .skip
        case "u", "undo": self = .undo
        case "q", "quit": self = .quit
        case "?", "r", "help": self = .help
        case "t", "transfer": self = .kind(.transfer)
        case let lowered where lowered.hasPrefix("r "):
            self = .rename(String(line.dropFirst(2)).trimmed)
        default: self = Self.category(line, among: categories)
        }
    }

    private static func category(_ text: String, among categories: [String]) -> Reply {
        // An arrow key, which a terminal passes on as it is.
        guard text == text.printable else { return .help }
        if text.hasPrefix("+") {
            return text.count > 1 ? .category(String(text.dropFirst()).trimmed) : .help
        }
        let key = CellWords.plain(text)
        if let same = categories.first(where: { CellWords.plain($0) == key }) {
            return .category(same)
        }
        let started = categories.filter { CellWords.plain($0).hasPrefix(key) }
        guard let first = started.first else { return text.count > 1 ? .category(text) : .help }
        return started.allSatisfy { $0 == first || $0.hasPrefix(first + ":") }
            ? .category(first) : .unclear(started)
    }
}
