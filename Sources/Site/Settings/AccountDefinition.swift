import Ledger
import Markup
import Pages
import Support

/// One entry of the settings' `accounts`: what the owner says about an account, or one that no
/// database has.
struct AccountDefinition: Sendable {
    private struct Balance {
        let day: Day
        let amount: Fraction
        let span: SourceSpan
    }

    static let keys = ["type", "currency", "balances"]

    /// It may start with the name of a database and a colon.
    private let name: SourceText
    private let type: AccountType?
    private let currency: Currency?
    private let balances: [Balance]

    /// Faults in its keys are logged.
    init(_ entry: YAMLNode.Entry, log: DiagnosticLog) throws {
        let keys = try Keys(entry.value, known: Self.keys, log: log)
        name = entry.key
        type = keys.read("type") { try $0.choice("type of account") }
        currency = keys.read("currency") { try $0.word().currency() }
        balances =
            keys.read("balances") { node in
                try node.entries().map {
                    Balance(
                        day: try $0.key.day(), amount: try $0.value.number(), span: $0.value.span)
                }
            } ?? []
    }

    /// Changes the account that this is about, or adds it. Throws if a balance is too large, or
    /// could be that of several accounts.
    func apply(to accounts: inout [Account], siteCurrency: Currency, log: DiagnosticLog) throws {
        var matches = accounts.indices.filter { isAbout(accounts[$0]) }
        if matches.isEmpty {
            if let namesake = accounts.first(where: { $0.answers(to: name.text) }) {
                throw Diagnostic(
                    "the rows of \(name.text.quoted) are counted in \(namesake.currency.code)",
                    at: name.span, hint: "leave out 'currency', and type its balances in that")
            }
            guard !balances.isEmpty else { return warnOfUnknownName(among: accounts, log: log) }
            matches = [accounts.count]
            accounts.append(Account(name: name.text, currency: currency ?? siteCurrency))
        }
        for index in matches { accounts[index].type = type ?? accounts[index].type }
        guard !balances.isEmpty else { return }
        guard matches.count == 1 else {
            throw Diagnostic(
                "these balances could be those of \(matches.count) accounts", at: name.span,
                hint: "add 'currency', or write the name as DATABASE:ACCOUNT")
        }
        try stateBalances(of: &accounts[matches[0]], log: log)
    }

    private func isAbout(_ account: Account) -> Bool {
        account.answers(to: name.text) && account.currency == currency ?? account.currency
    }

    private func stateBalances(of account: inout Account, log: DiagnosticLog) throws {
        for balance in balances {
            guard let amount = balance.amount.rounded(toScale: account.currency.decimals),
                abs(amount) < Limits.balance
            else {
                throw Diagnostic(
                    "this balance is past the limit of 2^48 minor units", at: balance.span)
            }
            account.state(amount, on: balance.day)
        }
        if [.card, .loan].contains(account.type), balances.allSatisfy({ $0.amount > Fraction(0) }) {
            log.warn(
                "this counts as money that you have", at: balances[0].span,
                hint: "write what you owe with a minus sign")
        }
    }

    private func warnOfUnknownName(among accounts: [Account], log: DiagnosticLog) {
        let nearest = Spelling.nearest(to: name.text, among: accounts.compactMap(\.name))
        log.warn(
            "there is no account \(name.text.quoted)", at: name.span,
            hint: nearest.map(Spelling.offer) ?? "give it 'balances' to add it")
    }
}
