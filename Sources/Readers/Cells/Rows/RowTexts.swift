import Ledger

/// The texts of a row that may take more than one column to tell.
enum RowTexts {
    /// Each row's category, with its subcategory as a further level. `tidy` runs on each level,
    /// and one that it makes nil or empty is left out of the path.
    static func categories(of table: RawTable, tidy: (String) -> String? = { $0 }) -> CodedColumn? {
        guard let category = table[.category]?.texts, let subcategory = table[.subcategory]?.texts
        else { return (table[.category] ?? table[.subcategory])?.texts }
        let upperLevels = category.strings.map { $0.flatMap(tidy) ?? "" }
        let lowerLevels = subcategory.strings.map { $0.flatMap(tidy) ?? "" }
        let paths = (0..<table.count).lazy.map { row -> String? in
            let upper = upperLevels[category.codes[row]]
            let lower = lowerLevels[subcategory.codes[row]]
            let path = upper.isEmpty || lower.isEmpty ? upper + lower : "\(upper):\(lower)"
            return path.isEmpty ? nil : path
        }
        return CodedColumn(paths)
    }

    /// The other party of each row. Where the payer has a column, the payee of money in is the
    /// account's holder, so the payer is taken instead, unless that is only a number.
    static func parties(of table: RawTable, isMoneyIn: (_ row: Int) -> Bool) -> CodedColumn? {
        let named = table[.name]?.texts
        guard let payers = table.payer.map({ table.columns[$0].texts }) else { return named }
        let payees = named ?? CodedColumn(repeating: nil, count: table.count)

        var names = StringInterner()
        let payeeCodes = payees.strings.map { names.code(for: $0) }
        let payerCodes = payers.strings.map { payer -> Code? in
            guard let payer, payer.contains(where: \.isLetter) else { return nil }
            return names.code(for: payer)
        }
        let codes = (0..<table.count).map { row in
            let payer = isMoneyIn(row) ? payerCodes[payers.codes[row]] : nil
            return payer ?? payeeCodes[payees.codes[row]]
        }
        return CodedColumn(codes: codes, strings: names.table)
    }
}
