import Readers

/// What an import did.
package struct ImportOutcome: Sendable {
    package struct File: Sendable {
        package let name: String
        package let statement: Statement
        /// The statement's rows that were not there yet.
        package let added: [StoredRow]

        package var alreadyThereCount: Int { statement.rows.count - added.count }
    }

    /// What the import is undone by.
    package let number: Int
    /// As the store spells it.
    package let account: String
    package let isNewAccount: Bool
    package let hasOtherAccounts: Bool
    package let files: [File]

    package var addedCount: Int { files.map(\.added.count).reduce(0, +) }
}
