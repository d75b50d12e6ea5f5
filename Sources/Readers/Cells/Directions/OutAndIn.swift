import Ledger

/// Joins a column of money out and one of money in. Either may be written with or without signs.
enum OutAndIn {
    /// Money out minus money in, for each row.
    static func net(out: [DecimalNumber?], in received: [DecimalNumber?]?) -> [DecimalNumber?] {
        guard let received else { return mostlyPositive(out) }
        return zip(mostlyPositive(out), mostlyPositive(received)).map(difference)
    }

    private static func mostlyPositive(_ numbers: [DecimalNumber?]) -> [DecimalNumber?] {
        var numbers = numbers
        if numbers.isMostlyNegative { numbers.negate() }
        return numbers
    }

    /// Nearly every row uses one of the two, and is spared the arithmetic.
    private static func difference(out: DecimalNumber?, received: DecimalNumber?) -> DecimalNumber?
    {
        guard let received, received.units != 0 else { return out ?? received }
        guard let out, out.units != 0 else { return received.negated }
        guard let net = Fraction(out).adding(Fraction(received.negated)) else { return nil }
        return DecimalNumber(net.text)
    }
}
