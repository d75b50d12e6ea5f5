import Ledger
import Support

/// Which of each row's fields only `infer` gave.
struct InferredFields {
    private let hasCategory: [Bool]
    private let hasKind: [Bool]
    private let transferCount: Int

    init(in draft: Draft) {
        func rows(_ field: Field, where test: (Reason) -> Bool) -> [Bool] {
            draft.edit(of: field)?.rows(where: test)
                ?? Array(repeating: false, count: draft.rows.count)
        }
        hasCategory = rows(.category, where: \.isInferred)
        hasKind = rows(.kind, where: \.isInferred)
        transferCount = rows(.kind) { if case .transfer = $0 { true } else { false } }.count { $0 }
    }

    /// The values of the field `inferred`.
    var column: CodedColumn {
        var lists = StringInterner()
        let category = lists.code(for: Field.category.name)
        let kind = lists.code(for: Field.kind.name)
        let both = lists.code(for: CodedColumn.list(of: [Field.category.name, Field.kind.name]))
        let codes = zip(hasCategory, hasKind).map { hasCategory, hasKind in
            switch (hasCategory, hasKind) {
            case (true, true): both
            case (true, false): category
            case (false, true): kind
            case (false, false): StringTable.nilCode
            }
        }
        return CodedColumn(codes: codes, strings: lists.table)
    }

    var remarks: [String] {
        var findings: [String] = []
        let categoryCount = hasCategory.count { $0 }
        if categoryCount > 0 { findings.append("the category of \(categoryCount.counted("row"))") }
        if transferCount > 0 { findings.append("\(transferCount.counted("row")) of transfers") }
        return findings.isEmpty ? [] : ["inferred: " + findings.joined(separator: ", and ")]
    }
}
