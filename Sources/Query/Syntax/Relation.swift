enum Relation: String, Sendable {
    case equal = "=="
    case notEqual = "!="
    case less = "<"
    case atMost = "<="
    case greater = ">"
    case atLeast = ">="
    case between = "BETWEEN"
    case `in` = "IN"
    case contains = "CONTAINS"
    case beginsWith = "BEGINSWITH"
    case endsWith = "ENDSWITH"
    case like = "LIKE"
    case matches = "MATCHES"
    case under = "UNDER"

    static let words: [Relation] = [
        .between, .in, .contains, .beginsWith, .endsWith, .like, .matches, .under,
    ]

    init?(spelling: String) {
        self.init(
            rawValue: ["=": "==", "<>": "!=", "=<": "<=", "=>": ">="][spelling]
                ?? spelling.uppercased())
    }

    /// The relation that holds with the two sides swapped, where there is one.
    var mirrored: Relation? {
        [
            .equal: .equal, .notEqual: .notEqual, .less: .greater, .greater: .less,
            .atMost: .atLeast, .atLeast: .atMost,
        ][
            self]
    }
}
