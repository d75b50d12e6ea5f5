/// A value for a `?`, where nil is NULL. Users' text reaches SQL in no other way.
package enum SQLValue {
    case integer(Int?)
    case text(String?)

    package var isNull: Bool {
        switch self {
        case .integer(nil), .text(nil): true
        default: false
        }
    }
}
