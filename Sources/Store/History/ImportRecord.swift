/// What the store keeps of one import.
package struct ImportRecord: Equatable, Sendable {
    package let number: Int
    /// As it is stored: 2025-03-05.
    package let day: String
    package let account: String
    /// The files' names, between commas.
    package let files: String
    package let rowsRead: Int
    package let rowsAdded: Int
}

extension ImportRecord {
    /// From a row of `imports`. The table allows no NULL, so the defaults are only for a store that
    /// another program has changed.
    init(_ record: Record) {
        number = record.integer("id") ?? 0
        day = record.text("date") ?? ""
        account = record.text("account") ?? ""
        files = record.text("files") ?? ""
        rowsRead = record.integer("rows_read") ?? 0
        rowsAdded = record.integer("rows_added") ?? 0
    }
}
