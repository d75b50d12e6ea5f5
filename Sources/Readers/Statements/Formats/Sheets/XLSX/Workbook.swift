import Support

/// The XML parts inside an XLSX file, which is a zip. Parts refer to each other by relationships,
/// and their names ignore letter case.
struct Workbook {
    private struct Relationship {
        let id: String?
        let type: String
        let path: String
    }

    /// By their paths in small letters.
    private let parts: [String: [UInt8]]
    private var mainPart = "xl/workbook.xml"

    /// Throws if the zip is damaged or holds no workbook.
    init(_ bytes: [UInt8], named name: String) throws {
        let files = try ZipArchive.files(in: bytes, named: name) { path in
            [".xml", ".rels"].contains(where: path.lowercased().hasSuffix)
        }
        parts = Dictionary(files.map { ($0.key.lowercased().replacing("\\", with: "/"), $0.value) })
        { first, _ in first }
        if let named = try relationships(of: "").first(where: {
            $0.type.hasSuffix("/officeDocument")
        }) {
            mainPart = named.path
        }
        guard try !elements("sheet", in: mainPart).isEmpty else {
            throw Diagnostic(
                "this zip file is not an XLSX workbook",
                hint: "unpack it and import what it holds, or save it as XLSX or CSV")
        }
    }

    /// Every sheet, in order. One whose part is missing is empty. Throws if a part is broken.
    func sheets() throws -> [Sheet] {
        let related = try relationships(of: mainPart)
        let values = try cellValues(related: related)
        var sheets: [Sheet] = []
        var readPaths: Set<String> = []
        for (index, listing) in try elements("sheet", in: mainPart).enumerated() {
            let id = listing.attribute("id")
            let path = related.first { $0.id == id }?.path ?? "xl/worksheets/sheet\(index + 1).xml"
            let isHidden = ["hidden", "veryHidden"].contains(listing.attributes["state"])
            var sheet = Sheet(
                name: listing.attributes["name"] ?? "", isHidden: isHidden, epoch: values.epoch,
                after: sheets.last)
            if !isHidden, readPaths.insert(path).inserted {
                try read("row", in: path) { row in
                    try sheet.append(
                        values.values(in: row), number: row.attributes["r"].flatMap { Int($0) })
                }
            }
            sheets.append(sheet)
        }
        return sheets
    }

    /// What a part refers to. The zip as a whole has the empty path.
    private func relationships(of path: String) throws -> [Relationship] {
        let folder = path.lastIndex(of: "/").map { String(path[...$0]) } ?? ""
        return try elements(
            "Relationship", in: "\(folder)_rels/\(path.dropFirst(folder.count)).rels"
        ).compactMap { link in
            guard let target = link.attributes["Target"] else { return nil }
            let whole = Path("/" + folder) / target.lowercased()
            return Relationship(
                id: link.attributes["Id"], type: link.attributes["Type"] ?? "",
                path: String(whole.string.dropFirst()))
        }
    }

    private func cellValues(related: [Relationship]) throws -> SheetValues {
        func path(of type: String) -> String {
            related.first { $0.type.hasSuffix("/" + type) }?.path ?? "xl/\(type.lowercased()).xml"
        }
        let countsFrom1904 = try elements("workbookPr", in: mainPart).contains { properties in
            ["1", "true"].contains(properties.attributes["date1904"])
        }
        var sharedStrings: [String] = []
        try read("si", in: path(of: "sharedStrings")) { string in
            sharedStrings.append(SheetValues.text(ofString: string))
        }
        let styles = try CellStyles(
            formats: elements("numFmt", in: path(of: "styles")),
            styles: elements("cellXfs", in: path(of: "styles")).flatMap(\.children))
        return SheetValues(
            sharedStrings: sharedStrings, styles: styles,
            epoch: countsFrom1904 ? .from1904 : .from1900)
    }

    private func elements(_ name: String, in path: String) throws -> [Element] {
        var found: [Element] = []
        try read(name, in: path) { found.append($0) }
        return found
    }

    private func read(_ name: String, in path: String, handle: (Element) throws -> Void) throws {
        guard let part = parts[path] else { return }
        try XMLElementReader.read(part, wanted: [name], handle: handle)
    }
}
