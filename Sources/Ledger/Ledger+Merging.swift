import Support

extension Ledger {
    /// The rows of several databases in one ledger.
    package struct Merger {
        /// Each row's `database` is its own one's name, and its id starts with that and a colon.
        package let ledger: Ledger
        /// By database, then by its own rows: where each is now.
        package let positions: [[Row]]
    }

    /// Where a merged row comes from.
    private struct Origin {
        let part: Int
        let row: Row
    }

    /// `parts` are in one currency, and have a name each. Rows of one day keep the order of their
    /// databases. Throws if the amounts add up past the limit.
    package static func merging(_ parts: [Ledger], named names: [String]) throws -> Merger {
        let origins = parts.indices
            .flatMap { part in parts[part].rows(of: nil).map { Origin(part: part, row: $0) } }
            .sorted { parts[$0.part].days[$0.row] < parts[$1.part].days[$1.row] }
        let amounts = origins.map { parts[$0.part].amounts[$0.row] }
        guard amounts.reduce(0, { $0 + Int128(abs($1)) }) < Limits.money else {
            throw Diagnostic(
                "the databases' amounts add up to more than the limit of 2^53 minor units")
        }
        var positions = parts.map { [Row](repeating: 0, count: $0.count) }
        for (position, origin) in origins.enumerated() {
            positions[origin.part][Int(origin.row)] = Row(position)
        }

        var extras: [Field] = []
        for field in parts.flatMap(\.extraFields) where !extras.contains(field) {
            extras.append(field)
        }
        var columns: [Field: Column] = [:]
        for field in Field.standard + extras where ![.id, .date, .amount].contains(field) {
            let own = parts.map { $0.fields.contains(field) ? $0[field] : nil }
            columns[field] = try merged(own, in: origins)
        }
        let ids = parts.map { $0[.id] }
        let prefixedIDs = origins.lazy.map { origin -> String? in
            "\(names[origin.part]):\(ids[origin.part][origin.row].stored ?? "")"
        }
        columns[.id] = .coded(CodedColumn(prefixedIDs), .text)
        if !extras.contains(.database) {
            extras.append(.database)
            columns[.database] = .coded(CodedColumn(origins.lazy.map { names[$0.part] }), .text)
        }
        let ledger = Ledger(
            currency: parts[0].currency, days: origins.map { parts[$0.part].days[$0.row] },
            amounts: amounts, columns: columns, extraFields: extras)
        return Merger(ledger: ledger, positions: positions)
    }

    /// Nil stands for a database that lacks the field. Where types differ, the values become text.
    private static func merged(_ columns: [Column?], in origins: [Origin]) throws -> Column {
        var units: [[Int]] = []
        var scales: [Int] = []
        for case .scaled(let own, let scale)? in columns {
            units.append(own)
            scales.append(scale)
        }
        if units.count == columns.count, let scale = scales.max() {
            let rescaled = try origins.map { origin in
                let product = units[origin.part][origin.row].multipliedReportingOverflow(
                    by: .powerOfTen(scale - scales[origin.part]))
                guard !product.overflow else { throw Diagnostic("an amount is too large") }
                return product.partialValue
            }
            return .scaled(rescaled, scale: scale)
        }
        let types = Set(columns.compactMap { $0?.type })
        let texts = origins.lazy.map { origin -> String? in
            if case .coded(let column, _)? = columns[origin.part] { return column[origin.row] }
            return columns[origin.part]?[origin.row].stored
        }
        return .coded(CodedColumn(texts), types.count == 1 ? types.first ?? .text : .text)
    }
}
