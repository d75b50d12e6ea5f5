import Ledger
import Markup
import Pages
import Query
import Support

/// The settings' `publish`: what of the data a site may hold, and whether it is encrypted.
package struct PublishSettings: Sendable {
    package static let keys = ["predicate", "arguments", "hide", "encrypt"]

    package private(set) var predicate: WrittenPredicate?
    package var isEncrypted = false
    private(set) var hidden: [SourceText] = []
    /// The predicates of the extended files, which no longer hold.
    private(set) var replacedPredicates: [WrittenPredicate] = []

    package var withholdsAnything: Bool { predicate != nil || !hidden.isEmpty }

    package func hides(_ standardField: Field) -> Bool {
        hidden.contains { Field(standard: $0.text) == standardField }
    }

    /// Everything is published.
    package init() {}

    /// `replaced` has the `publish` of each file that the settings extend. Faults are logged.
    package init(_ node: YAMLNode, replacing replaced: [YAMLNode], log: DiagnosticLog) throws {
        // Taking one of these for absent would publish more than the owner meant to.
        let keys = try Keys(
            node, known: Self.keys, needingValues: ["predicate", "hide", "encrypt"], log: log)
        predicate = keys.predicate()
        hidden = keys.words("hide", splitBy: ",") ?? []
        isEncrypted = keys.read("encrypt") { try $0.flag() } ?? false
        // What is replaced has no effect, so its faults are none of this site's.
        replacedPredicates = replaced.compactMap { node in
            try? Keys(node, known: Self.keys, log: DiagnosticLog()).predicate()
        }
    }
}
