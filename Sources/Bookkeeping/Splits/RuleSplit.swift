import Ledger
import Support

/// The sizes of the parts into which a rule splits rows.
package struct RuleSplit: Sendable {
    package enum Size: Equatable, Sendable {
        /// Of one.
        case share(Fraction)
        /// In major units of the site's currency.
        case amount(Fraction)
        case rest
    }

    package struct Part: Sendable {
        let size: Size
        let changes: [Rule.Change]

        package init(_ size: Size, set changes: [Rule.Change]) {
            self.size = size
            self.changes = changes
        }
    }

    /// One of them takes the rest.
    let parts: [Part]

    /// Unless the shares are the whole, what the parts leave becomes a last one that is not changed.
    package init(_ written: [Part], at span: SourceSpan) throws {
        var shares = Fraction(0)
        for case .share(let share) in written.map(\.size) {
            shares = shares.adding(share) ?? Fraction(2)
        }
        guard shares <= Fraction(1) else {
            throw Diagnostic("these shares come to more than 100%", at: span)
        }
        let rests = written.count { $0.size == .rest }
        guard rests <= 1 else {
            throw Diagnostic(
                "only one part can take the rest", at: span,
                hint: "give the others a share, as in 'share: 40%', or an amount")
        }
        var parts = written
        if rests == 0, shares == Fraction(1), let last = parts.lastIndex(where: \.isShare) {
            // So that no cent is left over by rounding.
            parts[last] = Part(.rest, set: parts[last].changes)
        } else if rests == 0 {
            parts.append(Part(.rest, set: []))
        }
        guard (2...Limits.parts).contains(parts.count) else {
            throw Diagnostic("a split needs from 2 to \(Limits.parts) parts", at: span)
        }
        self.parts = parts
    }

    /// Each part of a row's amount, without the sign. In order, each takes what it asks for or what
    /// is left.
    func amounts(of whole: Int, in currency: Currency) -> [Int] {
        var left = abs(whole)
        var amounts = parts.map { part in
            let asked =
                switch part.size {
                case .share(let share):
                    share.multiplied(by: Fraction(abs(whole)))?.rounded(toScale: 0)
                case .amount(let amount): amount.rounded(toScale: currency.decimals)
                case .rest: Int?(0)
                }
            let taken = min(asked ?? left, left)
            left -= taken
            return taken
        }
        if let rest = parts.firstIndex(where: { $0.size == .rest }) { amounts[rest] = left }
        return amounts
    }
}

extension RuleSplit.Part {
    fileprivate var isShare: Bool {
        if case .share = size { true } else { false }
    }
}
