/// Readings that front matter, settings and flags share. Each throws an error at the text's place.
extension SourceText {
    /// Any whole number that fits 32 bits.
    package func signedInteger() throws -> Int {
        guard let number = Int32(text) else {
            throw Diagnostic("\(text.quoted) is not a whole number", at: span)
        }
        return Int(number)
    }

    /// A whole number of 1 or more, such as a limit.
    package func integer() throws -> Int {
        guard let number = Int32(text), number >= 1 else {
            throw Diagnostic("\(text.quoted) is not a whole number of 1 or more", at: span)
        }
        return Int(number)
    }

    /// The case of `Choice` that this names, in any letter case. The error calls it a `noun`.
    package func choice<Choice>(_ noun: String) throws -> Choice
    where Choice: RawRepresentable<String> & CaseIterable {
        let wanted = text.lowercased()
        guard let choice = Choice.allCases.first(where: { $0.rawValue.lowercased() == wanted })
        else {
            throw Diagnostic.unknown(noun, text, among: Choice.allCases.map(\.rawValue), at: span)
        }
        return choice
    }
}
