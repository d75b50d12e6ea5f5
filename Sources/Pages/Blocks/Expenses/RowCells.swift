import Ledger
import Markup
import Reports

/// Turns rows into what the row template receives.
struct RowCells {
    private struct ShownColumn {
        let field: Field
        let column: Column
    }

    private struct KeptCell {
        /// A day's number or a text's code.
        let value: Int32
        let cell: TemplateValue
    }

    private static let keptPerColumn = 64

    private let columns: [ShownColumn]
    private let list: ListColumns
    private let ledger: Ledger
    private let site: SiteRenderer
    private let labels: Labels
    /// Whether large amounts and refunds get a badge, which only expenses do.
    private let marksAmounts: Bool
    /// Days, payees and categories repeat down a list, so their latest cells are kept.
    private var kept: [KeptCell?]

    init(of list: ListColumns, canvas: BlockCanvas) {
        let fields = list.fields
        self.list = list
        columns = fields.map { ShownColumn(field: $0, column: canvas.ledger[$0]) }
        ledger = canvas.ledger
        site = canvas.page.site
        labels = canvas.labels
        marksAmounts = fields.contains(.amount) && canvas.source.selection.kind == .expense
        kept = Array(repeating: nil, count: fields.count * Self.keptPerColumn)
    }

    mutating func row(_ row: Row) -> TemplateValue {
        let amount = ledger.amounts[row]
        return [
            "isLarge": .flag(marksAmounts && amount > site.highlightAbove),
            "isRefund": .flag(marksAmounts && amount < 0),
            "cells": .list(columns.indices.map { cell(at: row, inColumn: $0) }),
        ]
    }

    private mutating func cell(at row: Row, inColumn position: Int) -> TemplateValue {
        let field = columns[position].field
        if field == .name, list.showsNameAsWritten {
            let names = ledger.coded(.name)
            let isRepeated = names.hasSameText(as: ledger.coded(.merchant), at: row)
            return Self.cell(isRepeated ? "" : names[row] ?? "", of: field)
        }
        if field == .category, list.hasInferredCategory(row) {
            return Self.cell(
                text(columns[position].column[row], of: field), of: field, isInferred: true)
        }
        let value: Int32
        switch columns[position].column {
        case .days(let days): value = days[row].number
        case .coded(let column, _): value = column.codes[row]
        case .scaled: return newCell(at: row, in: columns[position])
        }
        let slot = position * Self.keptPerColumn + Int(value).modulo(Self.keptPerColumn)
        if let known = kept[slot], known.value == value { return known.cell }
        let cell = newCell(at: row, in: columns[position])
        kept[slot] = KeptCell(value: value, cell: cell)
        return cell
    }

    private func newCell(at row: Row, in shown: ShownColumn) -> TemplateValue {
        guard shown.field == .amount else {
            return Self.cell(text(shown.column[row], of: shown.field), of: shown.field)
        }
        return Self.cell(
            labels.formats.money(ledger.amounts[row]), of: .amount,
            original: site.originalAmount(of: row, in: ledger))
    }

    private static func cell(
        _ text: String, of field: Field, original: String? = nil, isInferred: Bool = false
    ) -> TemplateValue {
        [
            "field": .text(field.name), "text": .text(text), "isAmount": .flag(field == .amount),
            "original": TemplateValue(original), "isInferred": .flag(isInferred),
        ]
    }

    /// `scripts/rows.js` writes a cell in the same way.
    private func text(_ value: Value, of field: Field) -> String {
        switch value {
        case .day(let day) where field == .date:
            labels.formats.day.text(day)
        case .flag(let isSet):
            isSet ? labels.flag(true, of: field) : ""
        case .list(let items):
            items.compactMap(\.stored).joined(separator: ", ")
        case .null, .text(""):
            [.date, .name, .merchant, .category].contains(field) ? labels.missing(field) : ""
        default:
            Labels.text(value.stored ?? "", of: field)
        }
    }
}
