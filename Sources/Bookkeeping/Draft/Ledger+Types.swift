import Ledger

extension Ledger {
    /// The source's own fields that say how money moved, such as "ATM" or "Umbuchung".
    var typeFields: [Field] {
        extraFields.filter { field in
            let key = Field.key(field.name)
            return key.hasSuffix("type")
                || ["buchungstext", "umsatzart", "buchungsart", "mutatiesoort"].contains(key)
        }
    }
}
