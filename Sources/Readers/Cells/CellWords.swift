import Foundation
import Ledger
import Support

/// The words that people use for yes and no, and for the way that money moves.
package enum CellWords {
    /// What a cell says about a row's money.
    package enum Movement: Sendable {
        case expense, income, refund, transfer
        /// A direction alone, which leaves open whether money in is income or a refund.
        case moneyOut, moneyIn
    }

    private static let yes = set("1 true t yes y x on ja j oui si sim ✓ ✔ business work wahr vrai")
    private static let no = set("0 false f no n off nein nee non nao personal private falsch faux")

    private static let movements: [(Movement, Set<String>)] = [
        (
            .expense,
            set(
                "expense expenses exp spending spend spent purchase ausgabe depense gasto despesa uitgave"
            )
        ),
        (
            .income,
            set(
                "income incomes inc earning earnings revenue einnahme revenu ingreso receita inkomsten"
            )
        ),
        (.refund, set("refund refunds return reimbursement")),
        (.transfer, set("transfer transfers umbuchung 不计收支")),
        (
            .moneyOut,
            set(
                "debit dr d db dbit withdrawal out outflow outgoing af s soll debet debito cargo saida uscita addebito 支出 支 出金 借"
            )
        ),
        (
            .moneyIn,
            set(
                "credit cr c crdt deposit in inflow incoming bij h haben kredit credito abono entrada entrata accredito 收入 収入 收 入金 贷"
            )
        ),
    ]

    private static func set(_ words: String) -> Set<String> {
        Set(words.split(separator: " ").map(String.init))
    }

    /// A word without the case, accents and spaces that vary between files.
    package static func plain(_ text: String) -> String {
        Folding([.letterCase, .accents]).apply(to: text.trimmed)
    }

    /// True or false for a word that means so. An empty cell is false.
    package static func flag(_ text: String?) -> Bool? {
        let word = plain(text ?? "")
        return yes.contains(word) || word == "-1"
            ? true : no.contains(word) || word.isEmpty ? false : nil
    }

    package static func movement(_ text: String) -> Movement? {
        let word = plain(text)
        return movements.first { $0.1.contains(word) }?.0
    }

    /// Tags as a JSON array, or separated by commas, semicolons or bars.
    package static func tags(_ text: String) -> [String] {
        let isArray = text.hasPrefix("[") && text.hasSuffix("]")
        if isArray, let items = try? JSONDecoder().decode([String].self, from: Data(text.utf8)) {
            return items.map(\.normalized)
        }
        let items = (isArray ? text.dropFirst().dropLast() : text[...]).split {
            ",;|".contains($0) || $0 == CodedColumn.listSeparator
        }
        return items.map { String($0).trimmed }
    }
}
