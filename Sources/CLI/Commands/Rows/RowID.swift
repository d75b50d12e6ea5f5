import Support

/// A row's id as an operand.
enum RowID {
    /// Throws a `UsageError` for anything but a whole number.
    static func read(_ operand: String) throws -> Int {
        guard let id = Int(operand) else {
            throw UsageError(
                "\(operand.quoted) is not an id",
                hint: "expense-site query --kind all lists the ids")
        }
        return id
    }
}
