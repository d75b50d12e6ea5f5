import Foundation
import Testing

extension Sandbox {
    static let vatFields = """
        fields:
          vatRate: {title: VAT rate}
          net: {is: amount / (1 + vatRate / 100), as: money}
          vat: {is: amount - net, as: money, title: VAT}

        """

    /// A freelancer's costs, with columns of their own, and no built-in pages.
    static func invoices(settings: String = vatFields, page: String = "") throws -> Sandbox {
        try Sandbox(
            sql: """
                CREATE TABLE expenses (id INTEGER PRIMARY KEY, date, amount, name, category, notes, currency, vat_rate, fee, km, paid_on, scan);
                INSERT INTO expenses VALUES
                  (1, '2025-01-10', 119, 'Desk', 'Office:Furniture', 'oak', 'USD', 19, '1,50', 1389.6, '13/02/2025', 'desk.pdf'),
                  (2, '2025-01-20', 10, 'Lunch', 'Food', NULL, 'USD', 7, NULL, NULL, NULL, NULL),
                  (3, '2025-02-05', 100, 'Hotel', 'Travel', 'zebra', 'EUR', 7, '10,05', 12, '01/03/2025', 'hotel.png'),
                  (4, '2025-02-06', 5, 'Stamp', 'Office:Post', NULL, 'USD', NULL, NULL, NULL, NULL, NULL),
                  (5, '2025-03-01', -11.9, 'Desk', 'Office:Furniture', NULL, 'USD', 19, NULL, NULL, NULL, NULL);
                """,
            files: [
                "expense-site.yml":
                    "builtInPages: false\ncurrency: USD\nsource: {spending: positive}\nrates: {EUR: 1.1}\n"
                    + settings,
                "content/index.md": page,
            ])
    }

    /// One field of every row, oldest first, as `query` prints it.
    func column(_ field: String) throws -> [String] {
        let json = try run("query", "--format", "json", "--sort", "dateOldest", "--kind", "all")
            .output
        let answer = try JSONSerialization.jsonObject(with: Data(json.utf8)) as? [String: Any]
        let rows = try #require(answer?["rows"] as? [[String: Any]])
        return rows.compactMap { $0[field] }.map { $0 as? String ?? "" }
    }
}
