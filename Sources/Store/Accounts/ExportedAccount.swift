import Support

/// An account that only a budgeting program's export holds. Unless `--map` joins them, it may be
/// one that is also downloaded from its bank, under another name.
package struct ExportedAccount: Sendable {
    package let name: String
    /// What the file calls it, if anything.
    let identifier: String?
    let importNumber: Int
    /// The accounts of other files.
    package let others: [String]

    package func remedy(joining other: String) -> String {
        let flag =
            identifier.map { "--map \("\($0)=\(other)".shellQuoted)" }
            ?? "--account \(other.shellQuoted)"
        return "If they are one account, undo import \(importNumber) and repeat it with \(flag)"
    }

    static func all(in downloads: [Download]) -> [ExportedAccount] {
        Dictionary(grouping: downloads, by: \.account).sorted { $0.key < $1.key }
            .compactMap { name, own in
                guard own.allSatisfy({ $0.program != nil }) else { return nil }
                let others = downloads.filter { other in
                    // Two exports are held against each other once.
                    other.importAccount != own[0].importAccount && other.account != name
                        && (other.program == nil || other.id < own[0].id)
                }
                return ExportedAccount(
                    name: name, identifier: own[0].identifier, importNumber: own[0].importNumber,
                    others: Set(others.map(\.account)).sorted())
            }
    }
}
