import Ledger

extension Ledger {
    /// Sources write the net or the tax of a row as they do its amount, whose sign has since been turned
    /// so that spending and income are positive. So a column whose sign says which way the money went,
    /// in every row, gets the sign of the amount. Any other stays as it was written.
    package var withMoneySignedLikeAmounts: Ledger {
        var changed: [Field: Column] = [:]
        for field in moneyFields where extraFields.contains(field) {
            let units = minorUnits(of: field)
            let isIncome = coded(.kind).perRow { $0 == Kind.income.rawValue }
            let agreements = rows(of: nil).map {
                units[$0].signum() * amounts[$0].signum() * (isIncome[$0] ? -1 : 1)
            }
            guard !agreements.contains(1) || !agreements.contains(-1) else { continue }
            let written = coded(field)
            let texts = rows(of: nil).lazy.map { [self] row in
                agreements[row] == 0
                    ? written[row] : currency.stored(abs(units[row]) * amounts[row].signum())
            }
            changed[field] = .coded(CodedColumn(texts), .number)
        }
        return changed.isEmpty ? self : replacing(changed)
    }
}
