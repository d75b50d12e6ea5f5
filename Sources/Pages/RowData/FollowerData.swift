import Ledger
import Reports
import Support

/// A block that follows the filter, for the page's script: which rows it counts, and in what
/// groups.
struct FollowerData {
    /// The groups of each code, and the code of each row unless the script can tell that itself.
    private struct Membership {
        let groupsOfCode: [[Int]]
        var codeOfRow: [Int32]?
    }

    let figures: FollowedFigures
    let block: BlockCanvas

    private var rows: [Row] { block.source.rows }
    private var countsWholePage: Bool { rows.count == block.page.plan.rows.count }

    /// `carriedFields` are the columns that the script has of the page's rows.
    func json(carriedFields: [Field]) -> JSON {
        func json(_ partition: Partition?) -> JSON {
            partition.map { self.json(of: $0, carriedFields: carriedFields) } ?? .null
        }
        return [
            "id": .string(block.id),
            "measured": .string(figures.measured.name),
            "isCumulative": .bool(figures.isCumulative),
            "rows": countsWholePage ? .null : rows.positions(in: block.page.plan.rows),
            "countsUpTo": JSON(block.source.baseline?.unfinishedAt?.iso),
            "groups": json(figures.breakdown?.groups),
            "columns": json(figures.breakdown?.columns),
        ]
    }

    private func json(of partition: Partition, carriedFields: [Field]) -> JSON {
        let field = partition.grouping.field
        let isTime = partition.grouping.unit != nil
        let isCarried =
            countsWholePage && field != .amount
            && field.map { block.ledger.styles[$0]?.format } != .file
            && carriedFields.contains { $0 == field }
        let membership =
            isTime || isCarried ? Membership(groupsOfCode: partition.members) : anonymous(partition)
        return [
            "field": JSON(field?.name),
            "type": JSON(field.map { block.ledger[$0].type.rawValue }),
            "keys": JSON(partition.keys.map { text(of: $0, by: partition.grouping) }),
            "labels": JSON(block.labels.labels(of: partition)),
            "members": .array(membership.groupsOfCode.map(JSON.integers)),
            "lastDays": isTime ? .codes(partition.codeDays.map(\.upperBound.number)) : .null,
            "codes": membership.codeOfRow.map(JSON.codes) ?? .null,
        ]
    }

    /// Values that are in the same groups share a code, so that a column which the page does not
    /// carry gives away only the group of each row.
    private func anonymous(_ partition: Partition) -> Membership {
        var groupsOfCode: [[Int]] = []
        var codeOfGroups: [[Int]: Int32] = [:]
        var latest: Int32?
        let newCodes = partition.members.map { groups in
            // Most values may be folded into one group, and are spared the hashing.
            if let latest, groupsOfCode[latest] == groups { return latest }
            let code = codeOfGroups[groups] ?? Int32(groupsOfCode.count)
            if code == groupsOfCode.count {
                codeOfGroups[groups] = code
                groupsOfCode.append(groups)
            }
            latest = code
            return code
        }
        // The rows of the earlier periods follow the block's own.
        let codeOfRow = partition.codes.prefix(rows.count).map { newCodes[$0] }
        return Membership(groupsOfCode: groupsOfCode, codeOfRow: codeOfRow)
    }

    /// A key, after a mark for how a predicate would select its rows: `=` by this value, `^` by a
    /// category and the levels below it, `?` by having no value, and `*` alone for the folded rest.
    private func text(of key: GroupKey, by grouping: Grouping) -> String {
        let text = key.text(for: grouping, calendar: block.calendar)
        switch key {
        case .missing: return "?" + text
        case .other: return "*"
        case .branch: return "^" + text
        case .value(.text(let path)) where grouping == .field(.category):
            let isCutByDepth = CategoryPath.levels(path).count == figures.depth
            return (isCutByDepth ? "^" : "=") + text
        case .value, .time, .weekday, .monthOfYear: return "=" + text
        }
    }
}
