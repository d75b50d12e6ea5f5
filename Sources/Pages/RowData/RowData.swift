import Ledger
import Reports
import Support

/// What a page's script needs: the rows of its lists as columns, and for each block that follows
/// the filter, the group of each row. `scripts/types.js` describes the result. It bypasses
/// templates for speed, and sites keep copies of the script, so its shape must stay.
struct RowData {
    /// The bytes of a script beside its lists.
    private static var usualOverhead: Int { 16_384 }

    private let canvas: PageCanvas
    private var lists: [ListData] = []
    private var followers: [FollowerData] = []
    private(set) var listed = ListedRows()
    /// The columns of the list that the filter works on. Nil if the page has no filter.
    private(set) var filteredFields: [Field]?

    /// `frames` are the blocks that the page shows.
    init(of frames: [BlockFrame], on canvas: PageCanvas) {
        self.canvas = canvas
        followers = frames.compactMap { frame in
            frame.followedFigures.map { FollowerData(figures: $0, block: frame.canvas) }
        }
        for frame in frames {
            guard case .rows(let list) = frame.view.scriptData else { continue }
            let summed = frame.canvas.followsFilter ? followers.flatMap(\.figures.fields) : []
            add(ListData(list: list, block: frame.canvas, summedFields: summed))
        }
    }

    private mutating func add(_ data: ListData) {
        listed.add(data.list.rows, fields: data.carriedFields)
        if data.block.followsFilter { filteredFields = data.list.fields }
        let isWholeInHTML = data.list.rows.count <= RowList.firstBatch
        if data.block.followsFilter || !isWholeInHTML { lists.append(data) }
    }

    /// Nil if the page's HTML holds everything already.
    var json: JSON? {
        guard !lists.isEmpty else { return nil }
        let site = canvas.site
        return [
            "formats": .encoded(site.scriptFormats),
            "highlightAbove": .integer(site.highlightAbove),
            "monthStart": .integer(canvas.plan.context.calendar.monthStart),
            "template": .encoded(site.rowTemplate),
            "lists": .array(lists.map(\.json)),
            "blocks": json(of: followers.filter(\.figures.fields.isEmpty)),
            // Apart, since an earlier release's script would add up the amounts instead.
            "measuredBlocks": json(of: followers.filter { !$0.figures.fields.isEmpty }),
            "page": pageJSON,
        ]
    }

    private func json(of followers: [FollowerData]) -> JSON {
        .array(followers.map { $0.json(carriedFields: filteredFields ?? []) })
    }

    /// The data as a classic script, which is all that a page opened from disk may load.
    var script: [UInt8]? {
        guard let json else { return nil }
        var script = ByteWriter(expecting: lists.reduce(Self.usualOverhead) { $0 + $1.likelySize })
        script.append("window.expenseSiteRows = ")
        json.write(to: &script)
        script.append(";\n")
        return script.bytes()
    }

    /// What "Copy as report" needs to name this page's rows.
    private var pageJSON: JSON {
        let page = canvas.plan
        let period = page.selection.period
        let days = "\(period.first?.iso ?? "")..\(period.last?.iso ?? "")"
        return [
            "path": .string(page.path),
            "title": .string(canvas.text.title),
            "kind": JSON(page.selection.kind?.rawValue),
            "period": JSON(period.isAll ? nil : days),
            "isUnfiltered": .bool(page.isUnfiltered),
        ]
    }
}

extension [Row] {
    /// Where each of these rows stands in `all`, which is in ledger order and holds them.
    func positions(in all: [Row]) -> JSON {
        .integers(map { row in all.partitionPoint { $0 >= row } })
    }
}
