import Query
import Support

/// What of the data a site may hold, and whether it is encrypted.
package struct PublishSettings: Sendable {
    static let keys = ["predicate", "arguments", "hide", "encrypt"]

    package var predicate: WrittenPredicate?
    /// Those of the extended files, which no longer hold.
    package var replacedPredicates: [WrittenPredicate] = []
    package var hidden: [SourceText] = []
    package var isEncrypted = false

    package init() {}

    init(_ keys: Keys) {
        predicate = keys.predicate()
        hidden = keys.words("hide", splitBy: ",") ?? []
        isEncrypted = keys.read("encrypt") { try $0.flag() } ?? false
    }
}
