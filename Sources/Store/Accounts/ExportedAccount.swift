import Support

/// An account that only a budgeting program's exports hold. Unless `--map` joins them, it may be
/// one that is also downloaded from its bank, under another name.
package struct ExportedAccount: Sendable {
    package let name: String
    /// The accounts of other files.
    package let others: [String]
    /// What the file calls it, if anything.
    private let identifier: String?
    private let importNumbers: [Int]

    static func all(in downloads: [Download]) -> [ExportedAccount] {
        Dictionary(grouping: downloads, by: \.account).values
            .compactMap { ExportedAccount($0, among: downloads) }
            .sorted { $0.name < $1.name }
    }

    /// Nil if a bank wrote any of the account's `own` downloads.
    private init?(_ own: [Download], among all: [Download]) {
        guard let first = own.first, own.allSatisfy({ $0.program != nil }) else { return nil }
        name = first.account
        identifier = first.identifier
        importNumbers = Set(own.map(\.importNumber)).sorted()
        let elsewhere = all.filter {
            $0.importAccount != first.importAccount && $0.account != first.account
        }
        // Of two exports, the later one's account is held against the earlier's, and not both ways.
        let banksAndEarlier = elsewhere.filter { $0.program == nil || $0.id < first.id }
        others = Set(banksAndEarlier.map(\.account)).sorted()
    }

    package func remedy(joining other: String) -> String {
        let flag =
            identifier.map { "--map \("\($0)=\(other)".shellQuoted)" }
            ?? "--account \(other.shellQuoted)"
        let numbers = importNumbers.map(String.init).joined(separator: ", ")
        let steps =
            importNumbers.count == 1
            ? "undo import \(numbers) and repeat it" : "undo imports \(numbers) and repeat them"
        return "If they are one account, \(steps) with \(flag)"
    }
}
