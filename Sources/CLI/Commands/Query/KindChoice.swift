import Ledger

/// A value of `query --kind`: the name of one kind, or `all`.
struct KindChoice: RawRepresentable, Sendable {
    static let every = (Kind.allCases.map(\.rawValue) + ["all"]).map(KindChoice.init)

    let rawValue: String

    /// Nil for all kinds.
    var kind: Kind? { Kind(rawValue: rawValue) }
}
