import Support

/// A command's words, sorted into operands and flags. The values are still as they were written.
struct Arguments: Sendable {
    private(set) var operands: [String] = []
    /// By the name of each flag that was given. A switch has none.
    private var values: [String: [String]] = [:]

    /// Throws a `UsageError` for an unknown flag, a value that is missing or not among the flag's
    /// choices, or the wrong number of operands.
    init(_ words: [String], for command: any Command) throws {
        let flags = command.acceptedFlags
        var remaining = words[...]
        while let word = remaining.popFirst() {
            if word == "--" {
                operands += remaining
                break
            }
            guard let written = WrittenFlag(word) else {
                operands.append(word)
                continue
            }
            guard let flag = flags.first(where: { $0.dashedName == written.name }) else {
                throw UsageError(unknown: "flag", written.name, among: flags.map(\.dashedName))
            }
            if flag.takesValue {
                try add(written.attachedValue ?? remaining.popFirst(), to: flag)
            } else {
                try turnOn(flag, attachedValue: written.attachedValue)
            }
        }
        if !asksForHelp { try checkOperandCount(for: command) }
    }

    var asksForHelp: Bool { contains(CommonFlags().help) }

    func contains(_ flag: some Flag) -> Bool { values[flag.syntax.name] != nil }

    /// A message that points into one of these calls it by the flag's name.
    func texts(of flag: some Flag) -> [SourceText] {
        let written = values[flag.syntax.name] ?? []
        return written.map { SourceText($0, named: flag.syntax.dashedName) }
    }

    private mutating func turnOn(_ flag: FlagSyntax, attachedValue: String?) throws {
        guard attachedValue == nil else {
            throw UsageError("\(flag.dashedName) takes no value", hint: "write: \(flag.spelling)")
        }
        values[flag.name] = []
    }

    private mutating func add(_ value: String?, to flag: FlagSyntax) throws {
        guard let value else {
            throw UsageError("\(flag.dashedName) needs a value", hint: "write: \(flag.spelling)")
        }
        guard flag.repeats || values[flag.name] == nil else {
            throw UsageError("\(flag.dashedName) is given twice")
        }
        guard flag.choices.isEmpty || flag.choices.contains(value) else {
            throw UsageError(
                "\(flag.dashedName) cannot be \(value.quoted)",
                hint: Spelling.hint(for: value, among: flag.choices))
        }
        values[flag.name, default: []].append(value)
    }

    private func checkOperandCount(for command: any Command) throws {
        let expected = command.operands
        if operands.count < expected.fewest {
            throw UsageError(
                "\(command.name) needs \(expected.placeholders.joined(separator: " "))",
                hint: "usage: \(command.usage)")
        }
        if let most = expected.most, operands.count > most {
            throw UsageError(
                "\(command.name) does not expect \(operands[most].quoted)",
                hint: "usage: \(command.usage)\nput quotes around a value that holds spaces")
        }
    }
}

/// A word that has the form of a flag: `--port`, `--port=80` or `-h`.
private struct WrittenFlag {
    /// With its dashes.
    let name: String
    let attachedValue: String?

    /// Nil for any other word, such as a negative amount or a predicate that starts with a minus.
    init?(_ word: String) {
        let head = word.prefix { $0 != "=" }
        let startsWithLetter = head.first { $0 != "-" }?.isLetter == true
        guard head.hasPrefix("-"), startsWithLetter, !head.contains(" ") else { return nil }
        name = word == "-h" ? "--help" : String(head)
        attachedValue = word.contains("=") ? String(word.dropFirst(head.count + 1)) : nil
    }
}
