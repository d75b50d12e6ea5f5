import Ledger

/// Gives a category to the rows that have none, or only a bank's. It is the first of:
///
/// 1. what the owner's rows of that merchant teach;
/// 2. the built-in list of merchants;
/// 3. the card's code or stock category, for this row or else for the merchant's others;
/// 4. a telling word in the merchant, the name, the notes or the bank's type of row.
///
/// A refund follows its purchase. Income only learns, and transfers are left alone. If the owner has
/// categorised most of the spending, only their categories are used.
struct Categorizer {
    /// Banks have no stock category for these, and file them under the broad one.
    private static let hiddenInStock = [
        "Travel": ["Transport"], "Shopping": ["Pets"], "Personal care": ["Health"],
        "Utilities": ["Insurance", "Housing", "Taxes", "Subscriptions"],
    ]

    private let knowledge: Knowledge
    private let hints: BankHints
    private let kinds: [Kind?]
    private let merchants: CodedColumn
    private let lessons: Lessons
    private let open: [Row]
    private var trades: Trades
    private var scheme: OwnersScheme?
    private var hintsByMerchant: [Code: Votes<Code, BuiltInCategory>.Leader] = [:]

    /// Every row of `draft` has its kind. `purchases` has the purchase of each refund that found one.
    static func fill(
        _ draft: inout Draft, hints: BankHints, purchases: [Row: Row], knowledge: Knowledge,
        acceptsDoubt: Bool
    ) {
        var categorizer = Categorizer(
            draft, hints: hints, knowledge: knowledge, acceptsDoubt: acceptsDoubt)
        categorizer.fill(&draft, purchases: purchases)
    }

    private init(_ draft: Draft, hints: BankHints, knowledge: Knowledge, acceptsDoubt: Bool) {
        let kinds = draft.kinds
        let categories = draft[.category]
        let edit = draft.edit(of: .category)
        var open: [Row] = []
        var examples: [Row] = []
        for row in draft.rows where kinds[row] != .transfer {
            let isBlank = categories.strings.isBlank(categories.codes[row])
            if isBlank || hints.hasStockCategory(row) {
                let keepsStock = !isBlank && kinds[row] == .income
                if edit?.isSettled(row) != true, !keepsStock { open.append(row) }
            } else if draft.origins[row] != .part {
                examples.append(row)
            }
        }
        self.knowledge = knowledge
        self.hints = hints
        self.kinds = kinds
        self.open = open
        merchants = draft[draft.merchantField]
        lessons = Lessons(
            from: open.isEmpty ? [] : examples, in: draft, kinds: kinds, acceptsDoubt: acceptsDoubt)
        trades = Trades(of: draft, knowledge: knowledge, acceptsDoubt: acceptsDoubt)
        guard !open.isEmpty else { return }

        let spending = examples.filter { kinds[$0] == .expense }
        if Self.isMostlyOwners(spending, in: draft, kinds: kinds) {
            scheme = OwnersScheme(from: spending, lessons: lessons, trades: &trades, in: draft)
        }
        var votes = Votes<Code, BuiltInCategory>()
        for row in draft.rows where kinds[row] == .expense && !draft.merchants[row].isNameless {
            if let category = hints.category(of: row) {
                votes.add(category, under: merchants.codes[row], from: row)
            }
        }
        hintsByMerchant = votes.leaders.filter(\.value.isAgreed)
    }

    /// Answers to `review` that use the built-in categories are no scheme of the owner's.
    private static func isMostlyOwners(_ examples: [Row], in draft: Draft, kinds: [Kind?]) -> Bool {
        let categories = draft[.category]
        let isBuiltIn = categories.strings.map { text in
            text.map { BuiltInCategory.names.contains(CategoryPath.levels($0)[0]) } ?? false
        }
        let isAnswer = draft[editing: .category].rows {
            if case .answer = $0 { true } else { false }
        }
        let own = examples.count { !(isAnswer[$0] && isBuiltIn[categories.codes[$0]]) }
        return own * 2 > kinds.count { $0 == .expense }
    }

    // MARK: Deciding

    private mutating func fill(_ draft: inout Draft, purchases: [Row: Row]) {
        let owners = draft[.category]
        var edit = draft[editing: .category]
        var unknown: [Row] = []
        for row in open {
            if let lesson = lessons.lesson(for: row) {
                let reason = Reason.learned(
                    from: lesson.example, agreeing: lesson.count, of: lesson.of)
                edit.settle([row], on: owners[lesson.example], because: reason)
            } else if kinds[row] == .income || scheme != nil && lessons.ofMerchant(row) != nil {
                continue
            } else if let finding = finding(for: row) {
                settle(row, on: finding, in: &edit)
            } else {
                unknown.append(row)
            }
        }
        for field in [Field.name, .notes] + draft.stored.typeFields {
            unknown = settleByWords(
                in: draft[field], field: field, rows: unknown, edit: &edit)
        }
        for row in open where !edit.isSettled(row) {
            guard let label = hints.stockLabel(of: row) else { continue }
            edit.set(row, to: edit.decision(nil, because: .droppedStock(label)), settles: false)
        }
        let decided = edit.column
        for row in open where kinds[row] == .expense {
            guard let purchase = purchases[row] else { continue }
            if draft.origins[purchase] == .part {
                // Only the owner knows which part came back.
                edit.set(
                    row, to: edit.decision(nil, because: .splitPurchase(purchase)), settles: false)
            } else if let category = decided[purchase], !category.isEmpty, category != decided[row]
            {
                edit.set(row, to: edit.decision(category, because: .purchase(purchase)))
            }
        }
        draft[editing: .category] = edit
    }

    private mutating func finding(for row: Row) -> Trades.Finding? {
        if let listed = trades.listed(row) { return listed }
        guard let hinted = hinted(row) else { return trades.told(row) }
        let hidden = hinted.category.trade == nil ? Self.hiddenInStock[hinted.category.name] : nil
        guard let hidden, let told = trades.told(row), hidden.contains(told.category.name) else {
            return hinted
        }
        return told
    }

    private func hinted(_ row: Row) -> Trades.Finding? {
        if let own = hints.category(of: row) {
            return Trades.Finding(category: own, reason: hints.reason(for: row))
        }
        return hintsByMerchant[merchants.codes[row]].map {
            Trades.Finding(category: $0.value, reason: .otherCard($0.example))
        }
    }

    private func settle(_ row: Row, on finding: Trades.Finding, in edit: inout ColumnEdit) {
        guard let scheme else {
            edit.settle([row], on: finding.category.name, because: finding.reason)
            return
        }
        guard let match = scheme.match(for: finding.category) else { return }
        let reason = Reason.likeOwners(finding.category, example: match.example, finding.reason)
        edit.settle([row], on: match.category, because: reason)
    }

    /// Only sure words count here, since these texts hold streets and towns too. The bank's type of
    /// a row tells only cash and fees. Returns the rows that are still unknown.
    private func settleByWords(
        in texts: CodedColumn, field: Field, rows: [Row], edit: inout ColumnEdit
    )
        -> [Row]
    {
        let shapes = TextShape.column(of: texts.keeping(rows))
        let tellings = shapes.perRow { text in
            text.flatMap { knowledge.tellingWords.telling(in: WordedText($0).words[...]) }
        }
        let isType = field != .name && field != .notes
        var unknown: [Row] = []
        for (row, telling) in zip(rows, tellings) {
            guard let telling, !telling.isDoubtful,
                !isType || ["Cash", "Fees"].contains(telling.category.name)
            else {
                unknown.append(row)
                continue
            }
            let finding = Trades.Finding(
                category: telling.category, reason: .word(telling.word, in: field))
            settle(row, on: finding, in: &edit)
        }
        return unknown
    }
}
