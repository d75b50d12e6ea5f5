import Support

/// One run of a command: its operands, the values of its flags, and where it reports.
struct Invocation: Sendable {
    let environment: Environment
    /// Printed when the command ends.
    let log: DiagnosticLog
    private let arguments: Arguments

    init(_ arguments: Arguments, in environment: Environment, log: DiagnosticLog) {
        self.arguments = arguments
        self.environment = environment
        self.log = log
    }

    /// As many as the command's `operands` allow.
    var operands: [String] { arguments.operands }

    var isQuiet: Bool { self[CommonFlags().quiet] }

    subscript(flag: Switch) -> Bool { arguments.contains(flag) }

    subscript(flag: TextFlag) -> SourceText? { arguments.texts(of: flag).first }

    subscript(flag: RepeatedFlag) -> [SourceText] { arguments.texts(of: flag) }

    subscript(flag: PathFlag) -> Path? {
        guard let written = arguments.texts(of: flag).first else { return nil }
        return environment.workingFolder / written.text
    }

    /// Throws a `UsageError` for a value of the wrong form.
    subscript<Value>(flag: ValueFlag<Value>) -> Value? {
        get throws { try arguments.texts(of: flag).first.map(flag.value) }
    }

    /// Writes the command's result to standard output, quiet or not.
    func print(_ lines: [String]) throws {
        try environment.output.write(lines.map { $0 + "\n" }.joined())
    }

    /// Tells the user what was done, unless they asked for quiet.
    func say(_ lines: [String]) {
        guard !isQuiet else { return }
        environment.messages.tell(lines.map { $0.printable + "\n" }.joined())
    }
}
