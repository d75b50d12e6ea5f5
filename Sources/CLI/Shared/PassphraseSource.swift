import Publishing
import Site
import Support

/// Gets a site's passphrase from the environment or a prompt. There is no flag or setting for it,
/// since those are kept in histories and repositories.
struct PassphraseSource {
    static let variable = "EXPENSE_SITE_PASSPHRASE"

    private let environment: Environment

    init(_ environment: Environment) {
        self.environment = environment
    }

    var isInEnvironment: Bool { environment.variables[Self.variable] != nil }

    /// Nil unless the site is encrypted. Throws if there is none, or if it is too weak.
    func passphrase(for site: Site) throws -> Passphrase? {
        guard site.settings.publishing.isEncrypted else { return nil }
        if let text = environment.variables[Self.variable], !text.isEmpty {
            return try Passphrase(text)
        }
        return try askTwice()
    }

    private func askTwice() throws -> Passphrase {
        guard let answer = environment.askSecret("Passphrase: "), !answer.isEmpty else {
            throw Diagnostic(
                "the site is to be encrypted, and there is no passphrase",
                hint: "set \(Self.variable), or run this in a terminal to be asked")
        }
        let passphrase = try Passphrase(answer)
        guard environment.askSecret("The same again: ") == answer else {
            throw Diagnostic("the two passphrases differ")
        }
        return passphrase
    }
}
