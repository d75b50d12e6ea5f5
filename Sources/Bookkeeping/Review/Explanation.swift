import Ledger
import Support

/// How one row came to be as reports see it.
package struct Explanation: Sendable {
    package struct Step: Sendable {
        package let field: Field
        /// Nil for a blank.
        package let value: String?
        package let why: String
    }

    package let id: String
    /// The row's fields as the source has them, without the blank ones.
    package let stored: [(field: Field, text: String)]
    package let steps: [Step]
}

extension Books {
    /// One for the row with this id, or one for each of its parts. Empty if there is no such row.
    package func explanations(ofID id: String) -> [Explanation] {
        let ids = ledger.coded(.id)
        let rows = draft.rows.filter { row in
            guard let own = ids[row] else { return false }
            return own == id || draft.origins[row] == .part && own.dropLast(2) == id
        }
        return rows.map { row in
            let explainer = Explainer(books: self, row: row)
            return Explanation(id: ids[row] ?? "", stored: explainer.stored, steps: explainer.steps)
        }
    }
}

private struct Explainer {
    let books: Books
    let row: Row

    private var draft: Draft { books.draft }
    private var ledger: Ledger { books.ledger }

    var stored: [(field: Field, text: String)] {
        let fields: [Field] = [.date, .name, .category, .notes, .account, .tags, .kind]
        return (fields + draft.stored.extraFields).compactMap { field in
            text(draft.stored[field][row]).map { (field, $0) }
        }
    }

    var steps: [Explanation.Step] {
        let settable = ledger.fields.filter {
            ![.category, .kind].contains($0) && !ledger.derivedFields.contains($0)
        }
        let changed = settable.compactMap { field in
            draft.edit(of: field)?.reason(for: row).map { step(field, why($0)) }
        }
        return [amountStep, merchantStep] + changed + [kindStep, categoryStep]
    }

    private func text(_ value: Value) -> String? {
        let text = value.stored?.replacing(String(CodedColumn.listSeparator), with: ", ")
        return text?.isEmpty == false ? text : nil
    }

    private func step(_ field: Field, _ why: String) -> Explanation.Step {
        Explanation.Step(field: field, value: text(ledger[field][row]), why: why)
    }

    private var amountStep: Explanation.Step {
        var why = draft.stored.amounts[row] < 0 ? "money in" : "money out"
        if draft.origins[row] == .part { why += ", as one part of a split row" }
        if let paid = ledger.foreignAmount(of: row) {
            why += ", for \(paid.currency.text(paid.minorUnits)) \(paid.currency.code)"
        }
        return Explanation.Step(field: .amount, value: books.money(ledger.amounts[row]), why: why)
    }

    private var merchantStep: Explanation.Step {
        let naming = draft.merchants[row]
        let merchant = books.merchants[row]
        let source = draft.merchants.isFromNotes[row] ? "the notes" : "the name"
        let why =
            if let reason = draft.edit(of: draft.merchantField)?.reason(for: row) {
                why(reason)
            } else if merchant == books.storedNames[row] {
                "the name as it is"
            } else if naming.listed != nil {
                "the built-in list has this spelling in \(source)"
            } else if naming.ownSpelling != merchant {
                "other rows spell \((naming.ownSpelling ?? "").quoted) so"
            } else {
                "\(source), without what the bank put around it"
            }
        return Explanation.Step(field: .merchant, value: merchant, why: why)
    }

    private var kindStep: Explanation.Step {
        let isStated = draft.stored.coded(.kind)[row] != nil
        let otherwise =
            isStated ? "as the source has it" : "money out that nothing marks as a transfer"
        return step(.kind, draft.edit(of: .kind)?.reason(for: row).map(why) ?? otherwise)
    }

    private var categoryStep: Explanation.Step {
        if let reason = draft.edit(of: .category)?.reason(for: row) {
            return step(.category, why(reason))
        }
        if text(ledger[.category][row]) != nil { return step(.category, "as the source has it") }
        let isInferring = books.inference?.covers(.categories) ?? false
        return step(
            .category, isInferring ? "nothing is sure" : "the source has none, and 'infer' is off")
    }

    private func why(_ reason: Reason) -> String {
        switch reason {
        case .hand: "set by hand"
        case .rule(let span): "the rule at \(place(span))"
        case .answer(let span): span.map(place) ?? "merchants.csv"
        case .ownName: "the name that was set"
        case .transfer(let other, .wording): "the wording pairs it with \(describe(other))"
        case .transfer(let other, .pattern):
            "it pairs with \(describe(other)), as such rows often do"
        case .categoryNetsToSpending:
            "a refund, since no more came in under its category than went out"
        case .nameWasPaid:
            "a refund, since this account paid that name as much in the 120 days before"
        case .returnsPurchase(let purchase, _): "a refund of \(describe(purchase))"
        case .calledRefund: "a refund, since the shop calls it one"
        case .noPurchase: "money in that is no refund, and that nothing marks as a transfer"
        case .purchase(let purchase): "that of its purchase, \(describe(purchase))"
        case .learned(let example, 1, 1): "learned from \(describe(example))"
        case .learned(let example, let agreeing, let all):
            "learned from \(agreeing) of \(all) rows of this merchant, such as \(describe(example))"
        case .listed(let name): "the built-in list has \(name)"
        case .splitPurchase(let part):
            "its purchase is split, from \(describe(part)) on: split this too"
        case .cardCode(let code, _): "the card's category code \(code)"
        case .stockCategory(let label): "the bank's category \(label.quoted)"
        case .otherCard(let example):
            "what the bank says of this merchant's other rows, such as \(describe(example))"
        case .word(let word, let field): "the word \(word.quoted) in the \(field.name)"
        case .droppedStock(let label): "the bank's category \(label.quoted) settles nothing"
        case .likeOwners(let trade, let example, let reason):
            "\(why(reason)), and the site has others of \((trade.trade ?? trade.name).quoted) there"
                + (example.map { ", such as \(describe($0))" } ?? "")
        }
    }

    private func place(_ span: SourceSpan) -> String { "\(span.file.name):\(span.position.line)" }

    private func describe(_ other: Row) -> String {
        let day = text(ledger[.date][other])
        let details = [day, books.merchants[other], ledger.coded(.account)[other]].compactMap(
            \.self)
        return "row \(ledger[.id][other].stored ?? "") (\(details.joined(separator: ", ")))"
    }
}
