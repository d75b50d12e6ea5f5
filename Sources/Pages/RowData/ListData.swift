import Ledger
import Query
import Reports
import Support

/// One list of rows as columns, for the page's script. It holds no field that the list does not
/// show, but for the dates and amounts that the filter needs.
struct ListData {
    let list: RowList
    let block: BlockCanvas

    private var ledger: Ledger { block.ledger }

    var carriedFields: Set<Field> {
        Set(list.fields + (block.followsFilter ? [.date, .amount] : []))
    }

    var json: JSON {
        let nounKey = "rowNoun.\(block.source.kind.rawValue)"
        let codedFields = list.fields.filter { $0 != .date && $0 != .amount }
        let columns = codedFields.map { ($0.name, Self.json(ledger[$0].coded(list.rows))) }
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
            "amounts": carriedFields.contains(.amount) ? .integers(amounts) : .null,
            "columns": .object(columns),
            "showsNameAsWritten": .bool(list.columns.showsNameAsWritten),
            "inferred": inferredCategories,
            "originals": originals.map(Self.json) ?? .null,
        ]
    }

    private func description(of field: Field) -> JSON {
        [
            "name": .string(field.name),
            "title": .string(list.columns.heading(of: field, on: block)),
            "type": .string(ledger[field].type.rawValue),
        ]
    }

    /// One for each row whose category was inferred, and zero for the others.
    private var inferredCategories: JSON {
        guard list.columns.hasInferredCategory(among: list.rows) else { return .null }
        return .codes(list.rows.map { list.columns.hasInferredCategory($0) ? 1 : 0 })
    }

    /// Newest first needs no list of positions.
    private var order: JSON {
        guard list.order != SortKey.newestFirst else { return .null }
        return block.source.context.sorter.sorted(list.rows, by: list.order).positions(
            in: list.rows)
    }

    private var amounts: [Int] {
        let amounts = ledger.amounts
        return list.rows.map { amounts[$0] }
    }

    /// Each day's number followed by how many rows it has.
    private var dayRuns: [Int32] {
        let days = ledger.days
        var runs: [Int32] = []
        var currentDay: Int32?
        for row in list.rows {
            let day = days[row].number
            if day == currentDay {
                runs[runs.count - 1] += 1
            } else {
                runs += [day, 1]
                currentDay = day
            }
        }
        return runs
    }

    /// What was paid in other currencies, formatted already.
    private var originals: CodedColumn? {
        let site = block.page.site
        guard site.hasForeignRows, list.fields.contains(.amount) else { return nil }
        let ledger = ledger
        return CodedColumn(list.rows.lazy.map { site.originalAmount(of: $0, in: ledger) })
    }

    private static func json(_ column: CodedColumn) -> JSON {
        // The texts go from bytes to bytes, since a page may have a million of them.
        var strings = Array("[null".utf8)
        for code in column.strings.textCodes {
            strings.append(UInt8(ascii: ","))
            column.strings.withBytes(code) { JSON.write(string: $0, to: &strings) }
        }
        strings.append(UInt8(ascii: "]"))
        return ["strings": .encoded(strings), "codes": .codes(column.codes)]
    }
}
