import Support

/// Tells the user what is wrong with a source, in that source's terms: a statement has lines and
/// flags, and a table has ids and settings.
protocol FaultReporter {
    var log: DiagnosticLog { get }

    /// Logs a fault so that reading goes on to find more, or throws it so that reading stops.
    func report(_ fault: any Error, in table: RawTable) throws

    func warn(of doubt: SignDoubt, in table: RawTable)
}

extension FaultReporter {
    /// Runs `work`. If that throws, reports the fault and returns nil.
    func attempt<Result>(in table: inout RawTable, _ work: (inout RawTable) throws -> Result) throws
        -> Result?
    {
        do {
            return try work(&table)
        } catch {
            try report(error, in: table)
            return nil
        }
    }
}

/// A reason to think that amounts were read with the wrong sign, too weak to refuse them for.
enum SignDoubt {
    /// No amount is negative, and the words of a few rows made all of them money in.
    case allMoneyInByFewWords
    /// The user said one thing, and the words of the rows say the other.
    case contradicted(stated: ReadingOptions.Sign, suggested: ReadingOptions.Sign)
}

/// No amount has a sign and yet they move the balance both ways, so neither sign is right.
struct MissingDirections: Error {
    static let problem =
        "its amounts have no signs, though the balance shows money going both in and out"
}
