import Foundation
import Pages
import Publishing
import Site
import Support

extension Invocation {
    static let passphraseVariable = "EXPENSE_SITE_PASSPHRASE"

    /// Nil unless the site is encrypted. It comes from the environment or a prompt, since flags and settings are
    /// kept in histories and repositories.
    func passphrase(for site: Site) throws -> Passphrase? {
        guard site.settings.publishing.isEncrypted else { return nil }
        if let text = environment.variables[Self.passphraseVariable], !text.isEmpty {
            return try Passphrase(text)
        }
        guard let first = environment.askSecret("Passphrase: "), !first.isEmpty else {
            throw Diagnostic(
                "the site is to be encrypted, and there is no passphrase",
                hint: "set \(Self.passphraseVariable), or run this in a terminal to be asked")
        }
        let passphrase = try Passphrase(first)
        guard environment.askSecret("The same again: ") == first else {
            throw Diagnostic("the two passphrases differ")
        }
        return passphrase
    }
}
