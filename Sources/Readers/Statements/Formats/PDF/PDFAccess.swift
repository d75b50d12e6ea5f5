import Synchronization

/// What reading a PDF needs from outside: where to look for `pdftotext`, and a way to get a password.
package final class PDFAccess: Sendable {
    package static let passwordVariable = "EXPENSE_SITE_PDF_PASSWORD"

    /// As the variable `PATH` has it.
    let searchPath: String
    private let ask: @Sendable (_ file: String) -> String?
    /// A file may be read more than once, and one bank's files share a password.
    private let passwords: Mutex<[String]>
    private let askedFiles = Mutex<Set<String>>([])

    /// `ask` gives nil if there is nobody to ask.
    package init(
        variables: [String: String] = [:],
        ask: @escaping @Sendable (_ file: String) -> String? = { _ in nil }
    ) {
        searchPath = variables["PATH"] ?? "/usr/bin:/usr/local/bin:/opt/homebrew/bin"
        passwords = Mutex([variables[Self.passwordVariable]].compactMap(\.self))
        self.ask = ask
    }

    var knownPasswords: [String] { passwords.withLock { $0 } }

    /// Asks once for each file.
    func newPassword(for file: String) -> String? {
        guard askedFiles.withLock({ $0.insert(file).inserted }), let password = ask(file) else {
            return nil
        }
        passwords.withLock { $0.append(password) }
        return password
    }
}
