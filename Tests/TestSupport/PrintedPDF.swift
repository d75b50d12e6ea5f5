import Foundation

/// A PDF that shows ASCII text in a typewriter's font. A line "~" starts a new page.
func printedPDF(of text: String) -> [UInt8] {
    let pages = text.components(separatedBy: "\n~\n")
    let pageReferences = pages.indices.map { "\(4 + 2 * $0) 0 R" }.joined(separator: " ")
    var objects = [
        "<< /Type /Catalog /Pages 2 0 R >>",
        "<< /Type /Pages /Kids [\(pageReferences)] /Count \(pages.count) >>",
        "<< /Type /Font /Subtype /Type1 /BaseFont /Courier /Encoding /WinAnsiEncoding >>",
    ]
    for page in pages {
        let lines = page.components(separatedBy: "\n").map { line in
            "(" + line.replacing("(", with: "\\(").replacing(")", with: "\\)") + ") '"
        }
        let content = "BT /F 9 Tf 11 TL 30 800 Td\n\(lines.joined(separator: "\n"))\nET"
        objects.append(
            """
            << /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] \
            /Resources << /Font << /F 3 0 R >> >> /Contents \(objects.count + 2) 0 R >>
            """)
        objects.append("<< /Length \(content.utf8.count) >>\nstream\n\(content)\nendstream")
    }
    var file = "%PDF-1.4\n"
    var index = "xref\n0 \(objects.count + 1)\n0000000000 65535 f \n"
    for (number, object) in objects.enumerated() {
        index += String(format: "%010d 00000 n \n", file.utf8.count)
        file += "\(number + 1) 0 obj\n\(object)\nendobj\n"
    }
    let trailer = "trailer\n<< /Size \(objects.count + 1) /Root 1 0 R >>\n"
    return Array("\(file)\(index)\(trailer)startxref\n\(file.utf8.count)\n%%EOF\n".utf8)
}
