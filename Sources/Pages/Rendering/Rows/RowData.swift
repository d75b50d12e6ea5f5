import Ledger
import Markup
import Query
import Reports
import Support

/// What a page's script needs: the rows of its lists as columns, and for each block that follows the filter, the
/// group of each row. `scripts/types.js` describes the result. It bypasses templates, for speed.
struct RowData {
    private let renderer: PageRenderer
    private var lists: [JSON] = []
    private var followers: [(view: BlockView, breakdown: Breakdown?)] = []
    private var filtered: (list: RowList, view: BlockView)?
    /// The rows that the page lists, and the fields that it holds of them.
    private(set) var listed: (rows: [Row], fields: Set<Field>) = ([], [])

    init(page renderer: PageRenderer) {
        self.renderer = renderer
    }

    private var page: PagePlan { renderer.page }
    private var ledger: Ledger { page.context.ledger }

    mutating func follow(_ view: BlockView, _ breakdown: Breakdown? = nil) {
        if view.followsFilter, !view.isEmpty { followers.append((view, breakdown)) }
    }

    mutating func add(_ list: RowList, of view: BlockView) {
        let carried = Set(list.fields + (view.followsFilter ? [.date, .amount] : []))
        listed = (
            listed.rows.isEmpty ? list.rows : listed.rows + list.rows,
            listed.fields.union(list.rows.isEmpty ? [] : carried)
        )
        if view.followsFilter { filtered = (list, view) }
        guard view.followsFilter || list.rows.count > RowList.firstBatch else { return }

        let columns = list.fields.filter { $0 != .date && $0 != .amount }.map {
            ($0.name, Self.json(ledger[$0].coded(list.rows)))
        }
        let showsOriginals = renderer.site.hasForeignRows && list.fields.contains(.amount)
        let originals =
            showsOriginals
            ? CodedColumn(
                list.rows.lazy.map { view.renderer.site.originalAmount(of: $0, in: view.ledger) })
            : nil
        let fields = list.fields.map { field -> JSON in
            [
                "name": .string(field.name), "title": .string(field.title),
                "type": .string(ledger[field].type.rawValue),
            ]
        }
        let amounts = ledger.amounts
        lists.append([
            "id": .string(view.id), "isFiltered": .bool(view.followsFilter),
            "count": .integer(list.rows.count),
            "nouns": JSON([view.nouns.one, view.nouns.many]),
            "isExpense": .bool(view.block.selection.kind == .expense),
            "fields": .array(fields), "hasSections": .bool(list.hasSections),
            "order": order(of: list),
            "dayRuns": carried.contains(.date) ? .codes(dayRuns(of: list.rows)) : .null,
            "amounts": carried.contains(.amount) ? .integers(list.rows.map { amounts[$0] }) : .null,
            "columns": .object(columns), "originals": originals.map(Self.json) ?? .null,
        ])
    }

    /// What the filter's template receives, if the page has a filter.
    var filterControls: TemplateValue? {
        guard let fields = filtered?.list.fields else { return nil }
        let searchable = fields.filter { [.text, .list].contains(ledger[$0].type) }
        return [
            "searchFields": .list(
                searchable.map { ["field": .text($0.name), "label": .text($0.title)] }),
            "hasCategories": .flag(fields.contains(.category)),
            "hasBusiness": .flag(fields.contains(.isBusiness)),
        ]
    }

    /// Nil if the page's HTML holds everything already.
    var json: JSON? {
        guard !lists.isEmpty else { return nil }
        let period = page.selection.period
        return [
            "formats": renderer.site.formats.json,
            "highlightAbove": .integer(renderer.site.highlightAbove),
            "template": renderer.site.rowTemplate, "lists": .array(lists),
            "blocks": .array(followers.map(json)),
            "page": [
                "path": .string(page.path), "title": .string(renderer.text.title),
                "kind": JSON(page.selection.kind?.rawValue),
                "period": JSON(
                    period.isAll ? nil : "\(period.first?.iso ?? "")..\(period.last?.iso ?? "")"),
                "isUnfiltered": .bool(page.isUnfiltered),
            ],
        ]
    }

    /// The data as a classic script, which is all that a page opened from disk may load.
    var script: [UInt8]? {
        json.map { json in
            var script = Array("window.expenseSiteRows = ".utf8)
            json.write(to: &script)
            script += ";\n".utf8
            return script
        }
    }

    /// Newest first needs no list of positions.
    private func order(of list: RowList) -> JSON {
        guard list.order != SortKey.newestFirst else { return .null }
        let sorted = page.context.sorter.sorted(list.rows, by: list.order)
        return .integers(sorted.map { row in list.rows.partitionPoint { $0 >= row } })
    }

    /// Each day's number followed by how many rows it has.
    private func dayRuns(of rows: [Row]) -> [Int32] {
        let days = ledger.days
        var runs: [Int32] = []
        for row in rows {
            let day = days[row].number
            if !runs.isEmpty, runs[runs.count - 2] == day {
                runs[runs.count - 1] += 1
            } else {
                runs += [day, 1]
            }
        }
        return runs
    }

    private static func json(_ column: CodedColumn) -> JSON {
        var strings = Array("[null".utf8)
        for code in column.strings.textCodes {
            strings.append(UInt8(ascii: ","))
            column.strings.withBytes(code) { JSON.write(string: $0, to: &strings) }
        }
        strings.append(UInt8(ascii: "]"))
        return ["strings": .encoded(strings), "codes": .codes(column.codes)]
    }

    private func json(_ follower: (view: BlockView, breakdown: Breakdown?)) -> JSON {
        let (view, breakdown) = follower
        let isWhole = view.rows.count == page.rows.count
        return [
            "id": .string(view.id), "isCumulative": .bool(view.block.definition.isCumulative),
            "rows": isWhole
                ? .null
                : .integers(view.rows.map { row in page.rows.partitionPoint { $0 >= row } }),
            "countsUpTo": JSON(view.baseline?.unfinishedAt?.iso),
            "groups": breakdown.map { json($0.groups, of: view, isWhole: isWhole) } ?? .null,
            "columns": breakdown?.columns.map { json($0, of: view, isWhole: isWhole) } ?? .null,
        ]
    }

    private func json(_ partition: Partition, of view: BlockView, isWhole: Bool) -> JSON {
        let field = partition.grouping.field
        let isCarried =
            isWhole && field != .amount && filtered?.list.fields.contains { $0 == field } == true
        let isTime = partition.grouping.unit != nil
        let keys = partition.keys.map { key -> String in
            let text = key.text(for: partition.grouping, calendar: page.context.calendar)
            let isCut =
                field == .category
                && key.path.map { CategoryPath.levels($0).count } == view.block.definition.depth
            switch key {
            case .missing: return "?" + text
            case .other: return "*"
            case .branch: return "^" + text
            default: return (isCut ? "^" : "=") + text
            }
        }
        // A column that the page does not carry gives away only the group of each row, not its value.
        var members = partition.members
        var codes = isTime || isCarried ? [] : Array(partition.codes.prefix(view.rows.count))
        if !isTime, !isCarried {
            var numbers: [[Int]: Int32] = [:]
            let merged = partition.members.map { groups in
                numbers[groups] = numbers[groups] ?? Int32(numbers.count)
                return numbers[groups] ?? 0
            }
            members = numbers.sorted { $0.value < $1.value }.map(\.key)
            codes = codes.map { merged[$0] }
        }
        return [
            "field": JSON(field?.name), "type": JSON(field.map { ledger[$0].type.rawValue }),
            "keys": JSON(keys),
            "labels": JSON(view.labels(of: partition)),
            "members": .array(members.map(JSON.integers)),
            "lastDays": isTime ? .codes(partition.codeDays.map(\.upperBound.number)) : .null,
            "codes": isTime || isCarried ? .null : .codes(codes),
        ]
    }
}
