import Ledger
import Support

/// What published rows would still show of withheld rows and hidden fields.
extension Ledger {
    /// The `kept` rows, without the files that another row names as well. The parts of a split row share
    /// their receipt, which shows them all.
    func keeping(_ kept: [Row], sharingNoFileWithOthers log: DiagnosticLog) -> Ledger {
        let published = keeping(kept)
        var changed: [Field: Column] = [:]
        for (field, style) in styles where style.format == .file {
            let others = coded(field).keeping(rows(of: nil).subtracting(kept))
            let withheld = Set(others.strings.texts.flatMap(AttachmentFolder.paths))
            let own = published.coded(field).mapValues { value in
                let paths = AttachmentFolder.paths(in: value)
                guard let shared = paths.first(where: withheld.contains) else { return value }
                log.warn(
                    "the \(field.name) \(shared.quoted) is left out, since it also belongs to a row that is not published",
                    hint: "to show it, export the page from settings without a 'publish' predicate")
                let rest = paths.filter { !withheld.contains($0) }
                return rest.isEmpty ? nil : rest.joined(separator: "\n")
            }
            changed[field] = .coded(own, .text)
        }
        return changed.isEmpty ? published : published.replacing(changed)
    }

    /// Among several databases, a row's id starts with the name of its own.
    var withoutDatabasesInIDs: Ledger {
        let (ids, databases) = (coded(.id), coded(.database))
        let plain = rows(of: nil).lazy.map { row in
            ids[row].map { String($0.trimmingPrefix((databases[row] ?? "") + ":")) }
        }
        return replacing([.id: .coded(CodedColumn(plain), self[.id].type)])
    }
}
