import Support

/// A row's id as an operand.
enum RowID {
    /// Throws a `UsageError` for anything but a whole number.
    static func read(_ operand: String) throws -> Int {
        guard let id = Int(operand) else {
            if operand.contains(":") {
                throw UsageError(
                    "\(operand.quoted) is not a row of the own store",
                    hint: "other databases are only ever read: change the row with a rule")
            }
            if let whole = Int(operand.dropLast(2)),
                operand.suffix(2).wholeMatch(of: /\.[1-9]/) != nil
            {
                throw UsageError(
                    "\(operand) is a part of row \(whole)",
                    hint: "change the whole row, or its parts with expense-site split \(whole)")
            }
            throw UsageError(
                "\(operand.quoted) is not an id",
                hint: "expense-site query --kind all lists the ids")
        }
        return id
    }
}
