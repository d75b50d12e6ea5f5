/// The functions that an expression may call, by their names in lower case and in the order in
/// which a message lists them. `FunctionChecker` says what each takes and gives.
enum Function: String, CaseIterable, Sendable {
    case abs, average, ceiling, floor, length, lowercase, sum, uppercase
    case count, max, min, now, cast

    var argumentCount: Int {
        switch self {
        case .now: 0
        case .cast: 2
        default: 1
        }
    }
}
