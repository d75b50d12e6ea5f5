/// What sort of `Value` a field holds. Messages use the raw value.
package enum FieldType: String, Sendable {
    case text, number, date, boolean, list
}
