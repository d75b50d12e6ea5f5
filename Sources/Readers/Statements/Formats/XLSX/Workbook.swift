import Support

/// The XML parts inside an XLSX file, which is a zip.
struct Workbook {
    private static let mainPart = "xl/workbook.xml"

    private let parts: [String: [UInt8]]

    /// Throws if the zip is damaged or holds no workbook.
    init(_ bytes: [UInt8], named name: String) throws {
        parts = try ZipArchive.files(in: bytes, named: name) { path in
            path.hasPrefix("xl/") && (path.hasSuffix(".xml") || path.hasSuffix(".rels"))
        }
        guard parts[Self.mainPart] != nil else {
            throw Diagnostic(
                "this zip file is not an XLSX workbook",
                hint: "unpack it and import what it holds, or save it as XLSX or CSV")
        }
    }

    /// Every sheet, in order. One whose part is missing is empty. Throws if a part is broken.
    func sheets() throws -> [Sheet] {
        let paths = try pathsByID()
        let listed = try elements("sheet", in: Self.mainPart)
        let values = try cellValues()
        return try listed.enumerated().map { index, listing in
            let id = listing.attributes.first { $0.key.hasSuffix(":id") }?.value
            let path = id.flatMap { paths[$0] } ?? "xl/worksheets/sheet\(index + 1).xml"
            var sheet = Sheet(name: listing.attributes["name"] ?? "", values: values)
            try read("row", in: path) { sheet.append($0) }
            return sheet
        }
    }

    /// Where the parts are that the workbook refers to by id.
    private func pathsByID() throws -> [String: String] {
        var paths: [String: String] = [:]
        try read("Relationship", in: "xl/_rels/workbook.xml.rels") { link in
            guard let id = link.attributes["Id"], let target = link.attributes["Target"] else {
                return
            }
            paths[id] = target.hasPrefix("/") ? String(target.dropFirst()) : "xl/" + target
        }
        return paths
    }

    private func cellValues() throws -> SheetValues {
        let countsFrom1904 = try elements("workbookPr", in: Self.mainPart).contains { properties in
            ["1", "true"].contains(properties.attributes["date1904"])
        }
        var sharedStrings: [String] = []
        try read("si", in: "xl/sharedStrings.xml") { string in
            sharedStrings.append(SheetValues.text(ofString: string))
        }
        let styles = try CellStyles(
            formats: elements("numFmt", in: "xl/styles.xml"),
            styles: elements("cellXfs", in: "xl/styles.xml").flatMap(\.children))
        return SheetValues(
            sharedStrings: sharedStrings, styles: styles,
            epoch: countsFrom1904 ? .from1904 : .from1900)
    }

    private func elements(_ name: String, in path: String) throws -> [Element] {
        var found: [Element] = []
        try read(name, in: path) { found.append($0) }
        return found
    }

    private func read(_ name: String, in path: String, handle: (Element) -> Void) throws {
        guard let part = parts[path] else { return }
        try XMLElementReader.read(part, wanted: [name], handle: handle)
    }
}
