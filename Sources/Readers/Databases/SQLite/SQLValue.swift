/// A value for a `?`, where nil is NULL. Users' text reaches SQL in no other way.
package enum SQLValue {
    case integer(Int?)
    case text(String?)
}
