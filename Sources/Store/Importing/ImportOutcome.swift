import Readers

/// What an import into one account did.
package struct ImportOutcome: Sendable {
    /// A row that the bank has changed since an earlier download.
    package struct Revision: Sendable {
        package let id: Int
        package let earlierAmount: Int
        /// As the bank has it now. It may be a withdrawal.
        package let row: StoredRow
    }

    package struct File: Sendable {
        package let name: String
        package let statement: Statement
        /// The statement's rows that were not there yet.
        package let added: StatementRows
        package let revisions: [Revision]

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
    /// The accounts that its rows name.
    package var rowAccounts: Set<String> { Set(files.flatMap(\.statement.parts).map(\.account)) }
}
