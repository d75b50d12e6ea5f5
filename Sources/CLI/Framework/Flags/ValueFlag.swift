import Site
import Support

/// A flag that gives a `Value`. Text that is none is bad usage.
struct ValueFlag<Value>: Flag {
    let syntax: FlagSyntax
    private let read: @Sendable (SourceText) throws -> Value

    /// `read` throws a `Diagnostic` for text of the wrong form.
    init(
        _ name: String, _ placeholder: String, help: String,
        read: @escaping @Sendable (SourceText) throws -> Value
    ) {
        syntax = FlagSyntax(name: name, placeholder: placeholder, help: help)
        self.read = read
    }

    func value(of text: SourceText) throws -> Value {
        do {
            return try read(text)
        } catch let diagnostic as Diagnostic {
            throw UsageError("\(syntax.dashedName): \(diagnostic.message)", hint: diagnostic.hint)
        }
    }
}

extension ValueFlag where Value: RawRepresentable<String> & Sendable {
    /// One of a few words, which help and completions list.
    init(_ name: String, choices: [Value], help: String) {
        let words = choices.map(\.rawValue)
        syntax = FlagSyntax(
            name: name, placeholder: words.joined(separator: "|"), help: help, choices: words)
        read = { source in
            guard let choice = choices.first(where: { $0.rawValue == source.text }) else {
                throw Diagnostic.unknown(name, source.text, among: words, at: source.span)
            }
            return choice
        }
    }
}

extension ValueFlag where Value == Int {
    /// A whole number of 1 or more.
    init(_ name: String, help: String) {
        self.init(name, "N", help: help) { try $0.integer() }
    }
}
