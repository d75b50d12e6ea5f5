import Ledger

/// A ledger with some rows divided into parts, which have the ids 42.1, 42.2 and so on, and add up
/// to their row in the site's currency, in the one that was paid, and in every field of money.
struct Division {
    let ledger: Ledger
    /// By new row: the old one that it comes from.
    private(set) var sources: [Row] = []
    /// By old row: the new row of each part, or nil for one of no weight.
    private(set) var parts: [Row: [Row?]] = [:]

    /// A row without any weight stays whole.
    init(of whole: Ledger, by weights: [Row: [Int]]) {
        for row in whole.rows(of: nil) {
            guard let weights = weights[row], weights.contains(where: { $0 > 0 }) else {
                sources.append(row)
                continue
            }
            var positions: [Row?] = []
            for weight in weights {
                positions.append(weight > 0 ? Row(sources.count) : nil)
                if weight > 0 { sources.append(row) }
            }
            parts[row] = positions
        }
        ledger = Self.divided(whole.keeping(sources), parts: parts, weights: weights)
    }

    /// In `copied`, each part is still a copy of its row.
    private static func divided(_ copied: Ledger, parts: [Row: [Row?]], weights: [Row: [Int]])
        -> Ledger
    {
        let idColumn = copied[.id]
        var ids = copied.rows(of: nil).map { idColumn[$0].stored }
        var amounts = copied.amounts
        var originals = amounts
        var scale = copied.currency.decimals
        if case .scaled(let units, let ownScale) = copied[.originalAmount] {
            originals = units
            scale = ownScale
        }

        for (row, positions) in parts {
            guard let weights = weights[row], let first = positions.compactMap(\.self).first else {
                continue
            }
            let paidIn = copied.foreignAmount(of: first)?.currency ?? copied.currency
            let minorUnit = Int.powerOfTen(max(0, scale - paidIn.decimals))
            let amountParts = amounts[first].apportioned(by: weights)
            let originalParts = (originals[first] / minorUnit).apportioned(by: weights)
            let id = ids[first] ?? ""
            for case (let index, let part?) in positions.enumerated() {
                ids[part] = "\(id).\(index + 1)"
                amounts[part] = amountParts[index]
                originals[part] = originalParts[index] * minorUnit
            }
        }
        let areNumbers =
            idColumn.type == .number && ids.allSatisfy { DecimalNumber($0 ?? "0") != nil }
        var changed: [Field: Column] = [
            .id: .coded(CodedColumn(ids), areNumbers ? .number : .text),
            .originalAmount: .scaled(originals, scale: scale),
        ]
        for field in copied.moneyFields {
            changed[field] = divided(field, of: copied, parts: parts, weights: weights)
        }
        return copied.replacing(changed, amounts: amounts)
    }

    private static func divided(
        _ field: Field, of copied: Ledger, parts: [Row: [Row?]], weights: [Row: [Int]]
    ) -> Column {
        let units = copied.minorUnits(of: field)
        var texts = copied.coded(field).perRow(\.self)
        for (row, positions) in parts {
            for case (let index, let part?) in positions.enumerated() where texts[part] != nil {
                let shares = weights[row].map(units[part].apportioned)
                texts[part] = shares.map { copied.currency.stored($0[index]) }
            }
        }
        return .coded(CodedColumn(texts), .number)
    }
}
