import Support

/// One run of a command: its operands and flags, and where it reports.
struct Invocation: Sendable {
    private(set) var operands: [String] = []
    private var values: [String: [String]] = [:]
    let environment: Environment
    let log: DiagnosticLog

    /// Throws a `UsageError` for an unknown flag, a missing value or the wrong number of operands.
    init(
        _ arguments: [String], for command: Command, in environment: Environment, log: DiagnosticLog
    ) throws {
        self.environment = environment
        self.log = log
        let flags = command.flags + Flag.common
        var rest = arguments[...]
        while let argument = rest.popFirst() {
            if argument == "--" {
                operands += rest
                break
            }
            let written = argument == "-h" ? "--help" : String(argument.prefix { $0 != "=" })
            // A negative amount, or a predicate that starts with a minus, is no flag.
            guard written.hasPrefix("-"),
                written.drop(while: { $0 == "-" }).first?.isLetter == true,
                !written.contains(" ")
            else {
                operands.append(argument)
                continue
            }
            guard let flag = flags.first(where: { "--" + $0.name == written }) else {
                throw UsageError(
                    Diagnostic.unknown(
                        "flag", written, among: flags.map { "--" + $0.name }, at: nil))
            }
            let attached =
                argument.contains("=") ? String(argument.dropFirst(written.count + 1)) : nil
            try add(flag, value: flag.value == nil ? attached : attached ?? rest.popFirst())
        }
        guard command.operandCount.contains(operands.count) || has("help") else {
            let extra = operands.dropFirst(command.operandCount.upperBound).first
            throw UsageError(
                extra.map { "\(command.name) does not expect \($0.quoted)" }
                    ?? "\(command.name) needs \(command.operands)",
                hint: "usage: \(command.usage)"
                    + (extra == nil ? "" : "\nput quotes around a value that holds spaces"))
        }
    }

    private mutating func add(_ flag: Flag, value: String?) throws {
        guard (flag.value == nil) == (value == nil) else {
            throw UsageError(
                "--\(flag.name) \(value == nil ? "needs a" : "takes no") value",
                hint: "write: \(flag.spelling)")
        }
        guard flag.repeats || value == nil || !has(flag.name) else {
            throw UsageError("--\(flag.name) is given twice")
        }
        if let value, !flag.choices.isEmpty, !flag.choices.contains(value) {
            throw UsageError(
                "--\(flag.name) cannot be \(value.quoted)",
                hint: Spelling.hint(for: value, among: flag.choices))
        }
        values[flag.name, default: []].append(value ?? "")
    }

    func has(_ flag: String) -> Bool { values[flag] != nil }
    func texts(_ flag: String) -> [SourceText] {
        (values[flag] ?? []).map { SourceText($0, named: "--" + flag) }
    }
    func text(_ flag: String) -> SourceText? { texts(flag).first }
    func path(_ flag: String) -> Path? { text(flag).map { environment.workingFolder / $0.text } }

    /// A flag's value. One of the wrong form is a fault of usage.
    func value<Result>(_ flag: String, _ read: (SourceText) throws -> Result) throws -> Result? {
        do {
            return try text(flag).map(read)
        } catch let diagnostic as Diagnostic {
            throw UsageError("--\(flag): \(diagnostic.message)", hint: diagnostic.hint)
        }
    }

    /// Tells the user what was done, unless they asked for quiet.
    func say(_ lines: [String]) {
        if !has("quiet") { environment.messages.tell(lines.map { $0.printable + "\n" }.joined()) }
    }
}
