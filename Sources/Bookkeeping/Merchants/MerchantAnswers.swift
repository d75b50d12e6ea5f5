import Ledger
import Readers
import Support

/// The lines of `merchants.csv`, matched to merchants without regard to case or accents.
///
/// A line may also name its merchant as a bank does, so it holds when the built-in list learns a
/// better name. Of two lines for one merchant the later wins, cell by cell.
struct MerchantAnswers {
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
        for (line, key) in keys.enumerated() where strangers.contains(key) {
            let meant = byBanksText[key] ?? Self.listedName(answers[line].merchant, knowledge)
            if let meant { lines[MerchantAnswer.key(meant), default: []].append(line) }
        }
        for (line, key) in keys.enumerated() { lines[key, default: []].append(line) }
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
            guard let key = merchant.map(MerchantAnswer.key),
                let answer = answer(.rename, among: lines[key] ?? []), let name = answer.rename
            else { return nil }
            return draft[editing: field].decision(name, because: .answer(answer.span))
        }
        for row in draft.rows where isOpen(row) {
            guard let decision = decisions[merchants.codes[row]] else { continue }
            draft[editing: field].set(row, to: decision, settles: false)
        }
    }

    /// A renamed merchant takes the line of its old name first, then that of its new one.
    mutating func settleCategoriesAndKinds(in draft: inout Draft) {
        guard !answers.isEmpty else { return }
        let merchants = draft[draft.merchantField]
        let former = draft.merchants.column(\.merchant, orElse: draft.stored.coded(.name))
        let isRenamed = draft[editing: draft.merchantField].rows {
            if case .answer = $0 { true } else { false }
        }
        let groups = Dictionary(grouping: draft.rows) { row in
            Int(merchants.codes[row]) << 32 | Int(isRenamed[row] ? former.codes[row] : 0)
        }
        for rows in groups.values {
            let names = [merchants[rows[0]], isRenamed[rows[0]] ? former[rows[0]] : nil]
            let own = names.compactMap(\.self).flatMap { lines[MerchantAnswer.key($0)] ?? [] }
            usedLines.formUnion(own)
            for (column, field) in [
                (MerchantAnswer.Column.category, Field.category), (.kind, .kind),
            ] {
                guard let answer = answer(column, among: own) else { continue }
                draft[editing: field].settle(
                    rows, on: answer[column], because: .answer(answer.span))
            }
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
