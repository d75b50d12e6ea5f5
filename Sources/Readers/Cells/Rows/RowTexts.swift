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
    /// account's holder, so the payer is taken instead. If that is blank or only a number, the
    /// payee stays unless it is known as the holder, who is the payer of money out.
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
        let rows = 0..<table.count
        let holders = Set(
            rows.filter { !isMoneyIn($0) }.compactMap { payerCodes[payers.codes[$0]] })
        let codes = rows.map { row -> Code in
            let payee = payeeCodes[payees.codes[row]]
            guard isMoneyIn(row) else { return payee }
            guard let payer = payerCodes[payers.codes[row]] else {
                return holders.contains(payee) ? StringTable.nilCode : payee
            }
            // Some banks keep the holder in one column, whichever way the money goes.
            let isOtherWayRound =
                holders.contains(payer) && !holders.contains(payee) && payee != StringTable.nilCode
            return isOtherWayRound ? payee : payer
        }
        return CodedColumn(codes: codes, strings: names.table)
    }
}
