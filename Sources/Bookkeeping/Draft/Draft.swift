import Ledger
import Readers

/// The books while they are being made: the source's rows, and the changes so far. Money out is
/// positive in every row.
struct Draft: Sendable {
    enum Origin: Sendable {
        case bank, owner
        /// Of a row that was split. It says nothing of its merchant's other rows.
        case part
    }

    /// Stands for the merchant where the source has a field of that name.
    private static let unseenMerchant = Field(name: "(merchant)")

    /// As the source has them, but for splits.
    private(set) var stored: Ledger
    private(set) var merchants: Merchants
    /// By row.
    private(set) var origins: [Origin]
    /// By row, for matching rows with each other: a split row counts as one, in its first part. Its
    /// other parts have zero.
    private(set) var wholeAmounts: [Int]
    let merchantField: Field
    /// Whether the rows come from several databases.
    var isMerged = false
    private var edits: [Field: ColumnEdit] = [:]

    /// `facts` is nil for any source but the own store.
    init(_ rows: Ledger, merchants: Merchants, facts: RowFacts<Row>?) {
        stored = rows.addingDerivedFields()
        self.merchants = merchants
        wholeAmounts = rows.amounts
        origins = Array(repeating: facts == nil ? .owner : .bank, count: rows.count)
        merchantField = stored.derivedFields.contains(.merchant) ? .merchant : Self.unseenMerchant
        edits[merchantField] = ColumnEdit(merchants.column(\.merchant, orElse: rows.coded(.name)))

        for row in facts?.categorizedByOwner ?? [] { origins[row] = .owner }
        for (field, pinned) in facts?.pinned ?? [:] where Field.standard.contains(field) {
            if case .coded = rows[field] { self[editing: field].pin(pinned) }
        }
    }

    var rows: Range<Row> { 0..<Row(stored.count) }

    /// A field as it stands.
    subscript(field: Field) -> CodedColumn { edits[field]?.column ?? stored.coded(field) }

    subscript(editing field: Field) -> ColumnEdit {
        get { edits[field] ?? ColumnEdit(stored.coded(field)) }
        _modify {
            let stored = stored
            yield &edits[field, default: ColumnEdit(stored.coded(field))]
        }
    }

    /// Nil in every row unless the site has several.
    var databases: CodedColumn {
        isMerged ? stored.coded(.database) : CodedColumn(repeating: nil, count: stored.count)
    }

    /// The accounts, with those of different databases kept apart even if their names are the same.
    var distinctAccounts: CodedColumn {
        let accounts = self[.account]
        guard isMerged else { return accounts }
        let databases = databases
        return CodedColumn(rows.lazy.map { "\(databases[$0] ?? ""):\(accounts[$0] ?? "")" })
    }

    /// Nil if no step has touched the field.
    func edit(of field: Field) -> ColumnEdit? { edits[field] }

    var kinds: [Kind?] { self[.kind].perRow { $0.flatMap(Kind.init(rawValue:)) } }

    /// The rows as they stand. Values that steps have replaced everywhere are gone.
    var ledger: Ledger {
        var changed: [Field: Column] = [:]
        for (field, edit) in edits where field != Self.unseenMerchant {
            let column = edit.hasDecisions ? edit.column.keeping(stored.rows(of: nil)) : edit.column
            changed[field] = .coded(column, stored[field].type)
        }
        return stored.replacing(changed)
    }

    /// A name that the owner set is the merchant too, unless they set that as well.
    mutating func takeOwnNamesAsMerchants() {
        guard let names = edits[.name] else { return }
        let column = names.column
        let open = self[editing: merchantField]
        let renamed = rows.filter { names.isSettled($0) && !open.isSettled($0) }
        for (name, rows) in Dictionary(grouping: renamed, by: { column.codes[$0] }) {
            self[editing: merchantField].settle(rows, on: column.strings[name], because: .ownName)
        }
    }

    /// A row itself, or all the parts of the one whose first part it is.
    func parts(startingAt row: Row) -> Range<Row> {
        var end = row + 1
        while origins[row] == .part, end < stored.count, origins[end] == .part,
            wholeAmounts[end] == 0
        { end += 1 }
        return row..<end
    }

    func firstPart(ofRowWith part: Row) -> Row {
        var first = part
        while first > 0, wholeAmounts[first] == 0, origins[first - 1] == .part { first -= 1 }
        return first
    }

    /// Puts parts in the place of rows, in proportion to their weights. Returns the positions of
    /// each row's parts, with nil for one of no weight.
    mutating func split(by weights: [Row: [Int]]) -> [Row: [Row?]] {
        guard !weights.isEmpty else { return [:] }
        // Money that a rule gave the whole row is divided like the source's own.
        for field in stored.moneyFields {
            guard let edit = edits.removeValue(forKey: field) else { continue }
            stored = stored.replacing([field: .coded(edit.column, .number)])
        }
        let division = Division(of: stored, by: weights)
        stored = division.ledger
        merchants = merchants.keeping(division.sources)
        edits = edits.mapValues { $0.keeping(division.sources) }
        origins = division.sources.map { division.parts[$0] == nil ? origins[$0] : .part }
        let sources = division.sources
        wholeAmounts = sources.indices.map {
            $0 > 0 && sources[$0 - 1] == sources[$0] ? 0 : wholeAmounts[sources[$0]]
        }
        return division.parts
    }
}
