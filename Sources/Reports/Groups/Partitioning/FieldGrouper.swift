import Ledger

/// Groups rows by a field's value. Each distinct value is a code, and groups are numbered as they
/// first appear. A row is in one group for each item of a list, and in a tree of categories in one
/// for each level.
struct FieldGrouper {
    private let field: Field
    /// A value that is spelt like the group of rows without one joins it, or two would look alike.
    private let placeholder: String
    private let axis: Axis
    private var keys: [GroupKey] = []
    private var parents: [Int?] = []
    private var groupsByKey: [GroupKey: Int] = [:]

    init(field: Field, on axis: Axis) {
        self.field = field
        placeholder = field.placeholder
        self.axis = axis
    }

    mutating func partition(_ rows: ComparedRows, in ledger: Ledger) -> Partition {
        let column = ledger[field]
        let coded = column.coded(rows.all)
        let value = { Value(stored: $0, as: column.type) }
        let members =
            if field == .category {
                groups(ofCategories: coded.strings.map(value))
            } else if column.type == .text,
                let contends = Contenders.texts(in: coded, of: rows, by: axis, in: ledger)
            {
                groups(of: coded.strings, foldingAllBut: contends)
            } else {
                coded.strings.map { groups(of: value($0)) }
            }
        return Partition(
            grouping: .field(field), keys: keys, parents: parents, codes: coded.codes,
            members: members, codeDays: [])
    }

    /// The texts that `top` is sure to fold share one group from the start.
    private mutating func groups(of texts: StringTable, foldingAllBut contends: [Bool]) -> [[Int]] {
        let placeholder = Array(placeholder.utf8)
        var folded: [Int] = []
        return texts.indices.map { code in
            if contends[code] || texts.isBlank(code) || texts.string(code, equals: placeholder) {
                return groups(of: Value(stored: texts[code], as: .text))
            }
            if folded.isEmpty { folded = [add(.other)] }
            return folded
        }
    }

    private mutating func groups(of value: Value) -> [Int] {
        // Each text has a code of its own already, so it needs no looking up.
        if case .text = value, key(for: value) != .missing { return [add(.value(value))] }
        guard case .list(let items) = value, !items.isEmpty else {
            return [group(for: key(for: value))]
        }
        let groups = items.map { group(for: key(for: $0)) }
        return Set(groups).sorted()
    }

    /// In a tree, a category that has levels below it is a branch, and rows of its own are a leaf
    /// under that.
    private mutating func groups(ofCategories values: [Value]) -> [[Int]] {
        let lineages = values.map { value -> [String] in
            guard let path = key(for: value).path else { return [] }
            return CategoryPath.lineage(path, depth: axis.depth)
        }
        let branches = axis.isTree ? Set(lineages.flatMap { $0.dropLast() }) : []
        return lineages.map { lineage in
            guard let leaf = lineage.last else { return [group(for: .missing)] }
            var groups: [Int] = []
            for path in lineage where branches.contains(path) {
                groups.append(group(for: .branch(path), under: groups.last))
            }
            groups.append(group(for: .value(.text(leaf)), under: groups.last))
            return groups
        }
    }

    private func key(for value: Value) -> GroupKey {
        guard let text = value.stored, !text.isEmpty, text != placeholder else { return .missing }
        return .value(value)
    }

    /// The group that has a key, which is added if it is new.
    private mutating func group(for key: GroupKey, under parent: Int? = nil) -> Int {
        if let known = groupsByKey[key] { return known }
        groupsByKey[key] = keys.count
        return add(key, under: parent)
    }

    private mutating func add(_ key: GroupKey, under parent: Int? = nil) -> Int {
        keys.append(key)
        parents.append(parent)
        return keys.count - 1
    }
}
