import Ledger
import Readers

/// What to import, and into which account.
package struct ImportRequest: Sendable {
    package let files: [StatementFile]
    /// As it was typed. An account that exists answers to its name in any letter case. Without one,
    /// each file finds its own.
    package let account: String?
    package let today: Day
    /// What the owner says about the files, which wins over what the account remembers.
    package var options = ImportOptions()
    package var siteCurrency: Currency?
    package var pdfAccess = PDFAccess()
    /// Whether to add rows even though another account seems to have them.
    package var isForced = false

    package init(files: [StatementFile], account: String?, today: Day) {
        self.files = files
        self.account = account
        self.today = today
    }
}
