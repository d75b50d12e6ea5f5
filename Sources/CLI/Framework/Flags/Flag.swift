/// A flag that a command declares as a property, and reads with `invocation[flag]`.
/// Its type says what that gives.
protocol Flag: Sendable {
    var syntax: FlagSyntax { get }
}

/// Takes no value, and gives whether it is there.
struct Switch: Flag {
    let syntax: FlagSyntax

    init(_ name: String, help: String) {
        syntax = FlagSyntax(name: name, help: help)
    }
}

/// Gives its value as it was written. A fault that is later found in that text is bad input, and
/// the message points into it.
struct TextFlag: Flag {
    let syntax: FlagSyntax

    init(_ name: String, _ placeholder: String, help: String) {
        syntax = FlagSyntax(name: name, placeholder: placeholder, help: help)
    }
}

/// Like a `TextFlag`, but it may be given any number of times.
struct RepeatedFlag: Flag {
    let syntax: FlagSyntax

    init(_ name: String, _ placeholder: String, help: String) {
        syntax = FlagSyntax(name: name, placeholder: placeholder, help: help, repeats: true)
    }
}

/// Gives a path, which starts from the working folder if it is relative.
struct PathFlag: Flag {
    let syntax: FlagSyntax

    init(_ name: String, _ placeholder: String, help: String) {
        syntax = FlagSyntax(name: name, placeholder: placeholder, help: help)
    }
}
