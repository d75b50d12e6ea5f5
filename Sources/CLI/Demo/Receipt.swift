import Ledger
import Readers
import Support

/// A till receipt for one invented row, as a PDF of one small page.
struct Receipt {
    let fileName: String
    private let lines: [String]

    /// Nil for a row that names none.
    init?(of row: StoredRow) {
        guard let extra = row.extras.first(where: { $0.field == Field.receipt.name }) else {
            return nil
        }
        fileName = extra.value
        // The font that every PDF reader has is sure to hold only these characters.
        let shop = Folding.accents.apply(to: row.name ?? "").filter {
            $0.isASCII && !"()\\".contains($0)
        }
        lines = [
            shop, row.day.iso, "\(row.currency.text(row.amount)) \(row.currency.code)", "",
            "Invented for the demo",
        ]
    }

    var bytes: [UInt8] {
        let drawing =
            "BT /F 11 Tf 16 TL 20 130 Td " + lines.map { "(\($0)) '" }.joined(separator: " ")
            + " ET"
        let objects = [
            "<< /Type /Catalog /Pages 2 0 R >>",
            "<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
            "<< /Type /Page /Parent 2 0 R /MediaBox [0 0 200 150] /Contents 4 0 R /Resources << /Font << /F 5 0 R >> >> >>",
            "<< /Length \(drawing.count) >>\nstream\n\(drawing)\nendstream",
            "<< /Type /Font /Subtype /Type1 /BaseFont /Courier >>",
        ]
        var file = "%PDF-1.4\n"
        var index = "xref\n0 \(objects.count + 1)\n0000000000 65535 f \n"
        for (number, object) in zip(1..., objects) {
            index += "\(file.count.padded(to: 10)) 00000 n \n"
            file += "\(number) 0 obj\n\(object)\nendobj\n"
        }
        let trailer =
            "trailer\n<< /Size \(objects.count + 1) /Root 1 0 R >>\nstartxref\n\(file.count)\n%%EOF\n"
        return Array((file + index + trailer).utf8)
    }
}
