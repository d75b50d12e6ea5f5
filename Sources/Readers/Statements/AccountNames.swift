import Support

/// Names the accounts inside a file, so that each gets the same name from every download.
///
/// A file's only account is the one that it is imported into, such as `Bank`. Several are told
/// apart as `Bank Savings` or `Bank 4821`. `--map` overrules both.
struct AccountNames {
    private static let shortestNumber = 4

    private let context: Statement.Context
    private let areNumbers: Bool
    private let identifiers: [String]
    /// By identifier, for the account to remember.
    private(set) var learnt: [String: String]
    /// What `--map` has said, now or earlier, by the identifiers that it fitted.
    private(set) var mapped: [String: String]
    /// The left sides of this command's `--map` flags that fitted an account.
    private(set) var usedMappings: Set<String> = []

    /// `identifiers` are all that the file names, with rows or without.
    init(of identifiers: [String], areNumbers: Bool, in context: Statement.Context) {
        self.context = context
        self.areNumbers = areNumbers
        var seen: Set<String> = []
        self.identifiers = identifiers.filter { seen.insert($0).inserted }
        learnt = context.remembered.learntAccounts
        mapped = context.remembered.mappedAccounts
        for identifier in self.identifiers { name(identifier) }
    }

    subscript(identifier: String?) -> String {
        identifier.flatMap { mapped[$0] ?? learnt[$0] } ?? context.account
    }

    private mutating func name(_ identifier: String) {
        let ownName = "\(context.account) \(shortForm(of: identifier))"
        for (source, target) in context.flags.mappedAccounts.sorted(by: <)
        where fits(source, identifier, named: ownName) {
            mapped[identifier] =
                context.storedAccounts.first { $0.lowercased() == target.lowercased() } ?? target
            usedMappings.insert(source)
        }
        let sharesItsName = learnt[identifier].map { name in
            identifiers.prefix { $0 != identifier }.contains { learnt[$0] == name }
        }
        guard sharesItsName ?? true else { return }
        let hasSeveral =
            identifiers.count > 1 || context.storedAccounts.contains(ownName)
            || learnt.values.contains { $0 != context.account }
        learnt[identifier] = hasSeveral ? ownName : context.account
    }

    private func fits(_ source: String, _ identifier: String, named name: String) -> Bool {
        let typed = source.lowercased()
        if [identifier, name].contains(where: { $0.lowercased() == typed }) { return true }
        let digits = typed.filter { !$0.isWhitespace }
        return areNumbers && digits.count >= Self.shortestNumber
            && identifier.lowercased().hasSuffix(digits)
    }

    /// A name as it is, and of a number as many last digits as tell it from the others.
    private func shortForm(of identifier: String) -> String {
        guard areNumbers else { return identifier }
        let others = (identifiers + learnt.keys).filter { $0 != identifier }
        let shared =
            others.map { $0.reversed().commonPrefixLength(with: identifier.reversed()) }.max() ?? 0
        return String(identifier.suffix(max(Self.shortestNumber, shared + 1)))
    }
}
