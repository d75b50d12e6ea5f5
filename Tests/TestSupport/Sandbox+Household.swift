import Testing

extension Sandbox {
    /// A table of rows that are each written "date amount name category kind", where the last two
    /// are optional.
    static func table(_ rows: [String]) -> String {
        let values = rows.map { row in
            let cells = row.split(separator: " ").map { $0.replacing("_", with: " ") }
            let all = cells + ["Other", "expense"].dropFirst(cells.count - 3)
            return "(" + all.map { $0 == "nil" ? "NULL" : "'\($0)'" }.joined(separator: ", ") + ")"
        }
        return """
            CREATE TABLE expenses (date, amount REAL, name, category, kind);
            INSERT INTO expenses VALUES \(values.joined(separator: ", "))
            """
    }

    /// A site of one page, whose template writes each recurring payment as `line`.
    static func listingPayments(sql: String, as line: String, period: String = "all") throws
        -> Sandbox
    {
        try Sandbox(
            sql: sql,
            files: [
                "expense-site.yml": "builtInPages: false",
                "content/index.md": "---\nperiod: \(period)\n---\n" + block("recurring"),
                "templates/blocks/recurring.mustache":
                    "{{#payments}}|\(line){{/payments}}{{#stopped}}|stopped \(line){{/stopped}}",
            ])
    }

    func payments(at location: SourceLocation = #_sourceLocation) throws -> [String] {
        try built(at: location).split(separator: "|").dropFirst().map(String.init)
    }
}
