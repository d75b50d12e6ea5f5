import Ledger
import Query
import Reports
import Support

/// One list of rows as columns, for the page's script. It holds no field that the list does not
/// show, but for the dates and amounts that the filter needs.
struct ListData {
    let list: RowList
    let block: BlockCanvas
    /// The fields that the blocks which follow this list's filter add up.
    var summedFields: [Field] = []

    private var ledger: Ledger { block.ledger }

    var carriedFields: Set<Field> {
        Set(
            list.fields + summedFields + (block.followsFilter ? [.date, .amount] : [])
                + [list.ownSections?.grouping.field].compactMap(\.self))
    }

    /// In bytes, erring on the high side: room that is not written to takes no memory.
    var likelySize: Int {
        list.fields.reduce(0) { size, field in
            guard case .coded(let column, _) = ledger[field] else {
                return size + 8 * list.rows.count
            }
            return size + 8 * list.rows.count + 24 * min(list.rows.count, column.strings.count)
        }
    }

    var json: JSON {
        let nounKey = "rowNoun.\(block.source.kind.rawValue)"
        let codedFields = list.fields.filter { $0 != .date && $0 != .amount }
        let columns = codedFields.map { field in
            (field.name, JSON.written { json(of: ListColumn(field, on: block)).write(to: &$0) })
        }
        return [
            "id": .string(block.id),
            "isFiltered": .bool(block.followsFilter),
            "count": .integer(list.rows.count),
            // For a site's own copy of the script, as 0.1.0 wrote it.
            "nouns": JSON([block.words[nounKey, for: 1], block.words[nounKey]]),
            "isExpense": .bool(block.source.selection.kind == .expense),
            "fields": .array(list.fields.map(description)),
            "hasSections": .bool(list.hasSections),
            "order": order,
            "dayRuns": carriedFields.contains(.date) ? .codes(dayRuns) : .null,
            "amounts": carriedFields.contains(.amount)
                ? .written { JSON.integers(amounts).write(to: &$0) } : .null,
            "columns": .object(columns),
            "minorUnits": minorUnits,
            "moneyFields": JSON(list.columns.moneyFields.map(\.name)),
            "labelSpan": .integer(list.columns.labelSpan),
            "sections": list.ownSections.map(json) ?? .null,
            "showsNameAsWritten": .bool(list.columns.showsNameAsWritten),
            "inferred": inferredCategories,
            "originals": originals.map { Self.json($0) } ?? .null,
        ]
    }

    private func description(of field: Field) -> JSON {
        let column = ListColumn(field, on: block)
        return [
            "name": .string(field.name),
            "title": .string(list.columns.heading(of: field, on: block)),
            "type": .string(ledger[field].type.rawValue),
            "style": JSON(column.style), "label": JSON(column.label),
            "linkPrefix": JSON(column.linkPrefix),
        ]
    }

    /// A column that has a style comes with its cells as they are written. A file's path stays behind.
    private func json(of column: ListColumn) -> JSON {
        guard let style = column.style else {
            let coded = column.values.coded(list.rows)
            guard [.category, .account].contains(column.field) else { return Self.json(coded) }
            let pages = JSON.array(coded.strings.map { JSON(column.pageURL(of: $0)) })
            return Self.json(
                coded,
                adding: [
                    ("pages", pages),
                    ("colors", .array(coded.strings.map { JSON(column.color(of: $0)) })),
                ])
        }
        let texts = CodedColumn(list.rows.lazy.map(column.text))
        guard style == "files" else {
            return Self.json(column.values.coded(list.rows), adding: [("shown", Self.json(texts))])
        }
        let files = list.rows.map { row in
            JSON.array(
                column.links(at: row).map { ["name": .string($0.name), "url": JSON($0.url)] })
        }
        return Self.json(
            texts.mapValues { $0 == "" ? nil : $0 }, adding: [("files", .array(files))])
    }

    /// Of each field of money but the amount.
    private var minorUnits: JSON {
        let fields = Set(list.columns.moneyFields + summedFields).subtracting([.amount])
        return .object(
            fields.sorted { $0.name < $1.name }.map { field in
                let measured = ledger.measuring(field)
                let units = list.rows.map {
                    measured.blankAmounts?[$0] == true ? JSON.null : .integer(measured.amounts[$0])
                }
                return (field.name, .array(units))
            })
    }

    private func json(of sections: OwnSections) -> JSON {
        var codes = [Code](repeating: 0, count: list.rows.count)
        for (index, section) in sections.all.enumerated() {
            for row in section.rows { codes[list.rows.partitionPoint { $0 >= row }] = Code(index) }
        }
        let labels = sections.all.map {
            block.labels.label($0.key ?? .missing, by: sections.grouping)
        }
        return ["labels": JSON(labels), "codes": .codes(codes)]
    }

    /// One for each row whose category was inferred, and zero for the others.
    private var inferredCategories: JSON {
        guard list.columns.hasInferredCategory(among: list.rows) else { return .null }
        return .codes(list.rows.map { list.columns.hasInferredCategory($0) ? 1 : 0 })
    }

    /// Newest first needs no list of positions.
    private var order: JSON {
        if let sections = list.ownSections {
            return sections.all.flatMap(\.rows).positions(in: list.rows)
        }
        guard list.order != SortKey.newestFirst else { return .null }
        return block.source.context.sorter.sorted(list.rows, by: list.order).positions(
            in: list.rows)
    }

    private var amounts: [Int] {
        let amounts = ledger.amounts
        return list.rows.count == amounts.count ? amounts : list.rows.map { amounts[$0] }
    }

    /// Each day's number followed by how many rows it has.
    private var dayRuns: [Int32] {
        let (ledger, rows) = (ledger, list.rows)
        var runs: [Int32] = []
        var start = 0
        while start < rows.count {
            let day = ledger.days[rows[start]]
            let end = ledger.end(ofRunIn: rows, from: start, through: day)
            runs += [day.number, Int32(end - start)]
            start = end
        }
        return runs
    }

    /// What was paid in other currencies, formatted already.
    private var originals: CodedColumn? {
        let site = block.page.site
        guard site.hasForeignRows, list.fields.contains(.amount),
            !list.fields.contains(.originalAmount)
        else { return nil }
        let ledger = ledger
        return CodedColumn(list.rows.lazy.map { site.originalAmount(of: $0, in: ledger) })
    }

    private static func json(_ column: CodedColumn, adding more: [(String, JSON)] = []) -> JSON {
        // The texts go from bytes to bytes, since a page may have a million of them.
        let strings = JSON.written { output in
            output.append("[null")
            for code in column.strings.textCodes {
                output.append(UInt8(ascii: ","))
                column.strings.withBytes(code) { JSON.write(string: $0, to: &output) }
            }
            output.append(UInt8(ascii: "]"))
        }
        return .object([("strings", strings), ("codes", .codes(column.codes))] + more)
    }
}
