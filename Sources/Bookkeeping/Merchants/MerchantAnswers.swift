import Ledger
import Readers
import Support

/// The lines of `merchants.csv`, matched to merchants without regard to case or accents.
///
/// A line may also name its merchant as a bank does, so it holds when the built-in list learns a
/// better name. Of two lines for one merchant the later wins, cell by cell.
struct MerchantAnswers {
    /// Lines may rename each other in a circle.
    private static let mostRenames = 5

    private let answers: [MerchantAnswer]
    /// By the key of a merchant: positions in `answers`, the one that wins last.
    private var lines: [String: [Int]] = [:]
    private var usedLines: Set<Int> = []

    init(_ answers: [MerchantAnswer], for draft: Draft, knowledge: Knowledge) {
        self.answers = answers
        guard !answers.isEmpty else { return }
        let present = Set(draft[draft.merchantField].strings.texts.map(MerchantAnswer.key))
        let keys = answers.map { MerchantAnswer.key($0.merchant) }
        let strangers = Set(keys).subtracting(present)
        let byBanksText = Self.merchants(named: strangers, in: draft)
        for (line, key) in keys.enumerated() {
            lines[key, default: []].append(line)
            guard strangers.contains(key),
                let meant = byBanksText[key] ?? Self.listedName(answers[line].merchant, knowledge)
            else { continue }
            lines[MerchantAnswer.key(meant), default: []].append(line)
        }
    }

    /// By key: the merchant of a row whose name, or whose own spelling of its merchant, has it.
    private static func merchants(named keys: Set<String>, in draft: Draft) -> [String: String] {
        guard !keys.isEmpty else { return [:] }
        let merchants = draft[draft.merchantField]
        let names = draft.stored.coded(.name)
        var found: [String: String] = [:]
        for texts in [names, draft.merchants.column(\.ownSpelling, orElse: names)] {
            let wanted = texts.strings.map {
                $0.map(MerchantAnswer.key).flatMap { keys.contains($0) ? $0 : nil }
            }
            for row in draft.rows {
                if let key = wanted[texts.codes[row]] { found[key] = merchants[row] }
            }
        }
        return found
    }

    private static func listedName(_ text: String, _ knowledge: Knowledge) -> String? {
        let words = WordedText(text).words
        let listing = knowledge.listing(of: words[...], in: words)
        return listing?.isSure == true ? listing?.merchant.name : nil
    }

    /// Rules may still change these merchants. `isOpen` chooses the rows.
    func rename(in draft: inout Draft, where isOpen: (Row) -> Bool) {
        guard answers.contains(where: { $0.rename != nil }) else { return }
        let field = draft.merchantField
        let merchants = draft[field]
        let decisions = merchants.strings.map { merchant -> ColumnEdit.Decision? in
            guard let answer = answer(.rename, among: lines(about: merchant)),
                let name = answer.rename
            else { return nil }
            return draft[editing: field].decision(name, because: .answer(answer.span))
        }
        for row in draft.rows where isOpen(row) {
            guard let decision = decisions[merchants.codes[row]] else { continue }
            draft[editing: field].set(row, to: decision, settles: false)
        }
    }

    /// A merchant's lines, after those of each name that they give it.
    private func lines(about merchant: String?, renamed times: Int = 0) -> [Int] {
        let own = merchant.flatMap { lines[MerchantAnswer.key($0)] } ?? []
        guard times < Self.mostRenames, let name = answer(.rename, among: own)?.rename else {
            return own
        }
        return Set(own + lines(about: name, renamed: times + 1)).sorted()
    }

    /// Sets kinds, and the categories of all but money that comes from a merchant who is paid too.
    /// With a category that would pass for a refund, though it may be pay, so it is returned with
    /// its answer for `settleRefunds`.
    mutating func settle(in draft: inout Draft) -> [Row: MerchantAnswer] {
        guard !answers.isEmpty else { return [:] }
        let merchants = draft[draft.merchantField]
        let former = draft.merchants.column(\.merchant, orElse: draft.stored.coded(.name))
        let isRenamed = draft[editing: draft.merchantField].rows {
            if case .answer = $0 { true } else { false }
        }
        let groups = Dictionary(grouping: draft.rows) {
            [merchants.codes[$0], isRenamed[$0] ? former.codes[$0] : 0]
        }

        var waiting: [Row: MerchantAnswer] = [:]
        let amounts = draft.stored.amounts
        for rows in groups.values {
            let first = rows[0]
            let own = Set(
                lines(about: merchants[first])
                    + lines(about: isRenamed[first] ? former[first] : nil)
            ).sorted()
            usedLines.formUnion(own)
            let kind = answer(.kind, among: own)
            if let kind {
                draft[editing: .kind].settle(rows, on: kind[.kind], because: .answer(kind.span))
            }
            guard let answer = answer(.category, among: own) else { continue }
            let isPaid = kind == nil && rows.contains { amounts[$0] > 0 }
            let moneyIn = isPaid ? rows.filter { amounts[$0] < 0 } : []
            draft[editing: .category].settle(
                rows.subtracting(moneyIn), on: answer.category, because: .answer(answer.span))
            for row in moneyIn { waiting[row] = answer }
        }
        return waiting
    }

    static func settleRefunds(among waiting: [Row: MerchantAnswer], in draft: inout Draft) {
        let kinds = draft[.kind]
        for (row, answer) in waiting where kinds[row] == Kind.expense.rawValue {
            draft[editing: .category].settle(
                [row], on: answer.category, because: .answer(answer.span))
        }
    }

    func adviseOnUnusedLines(to log: DiagnosticLog) {
        for line in answers.indices where !usedLines.contains(line) {
            log.advise("no row has this merchant", at: answers[line].span)
        }
    }

    private func answer(_ column: MerchantAnswer.Column, among lines: [Int]) -> MerchantAnswer? {
        lines.last { answers[$0][column] != nil }.map { answers[$0] }
    }
}
