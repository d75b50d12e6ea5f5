import Ledger
import Markup
import Reports

/// Turns rows into what the row template receives.
struct RowCells {
    private static let slotsPerColumn = 64

    /// Days, payees and categories repeat down a list, so their latest cells are kept.
    private var recent: [(value: Int32?, cell: TemplateValue)]
    private let columns: [(field: Field, column: Column)]
    private let showsAmount: Bool
    private let ledger: Ledger
    private let site: SiteRenderer
    private let isExpense: Bool

    init(fields: [Field], view: BlockView) {
        recent = Array(repeating: (nil, .null), count: fields.count * Self.slotsPerColumn)
        columns = fields.map { ($0, view.ledger[$0]) }
        showsAmount = fields.contains(.amount)
        ledger = view.ledger
        site = view.renderer.site
        isExpense = view.block.selection.kind == .expense
    }

    mutating func row(_ row: Row) -> TemplateValue {
        let amount = showsAmount && isExpense ? ledger.amounts[row] : 0
        let cells = columns.indices.map { cell(at: row, in: $0) }
        return [
            "isLarge": .flag(amount > site.highlightAbove), "isRefund": .flag(amount < 0),
            "cells": .list(cells),
        ]
    }

    private mutating func cell(at row: Row, in position: Int) -> TemplateValue {
        let value: Int32? =
            switch columns[position].column {
            case .days(let days): days[row].number
            case .coded(let column, _): column.codes[row]
            case .scaled: nil
            }
        let slot = position * Self.slotsPerColumn + Int(value ?? 0).modulo(Self.slotsPerColumn)
        if let value, recent[slot].value == value { return recent[slot].cell }
        let (field, column) = columns[position]
        let isAmount = field == .amount
        let cell: TemplateValue = [
            "field": .text(field.name), "text": .text(text(of: field, column, at: row)),
            "isAmount": .flag(isAmount),
            "original": TemplateValue(isAmount ? site.originalAmount(of: row, in: ledger) : nil),
        ]
        recent[slot] = (value, cell)
        return cell
    }

    private func text(of field: Field, _ column: Column, at row: Row) -> String {
        if field == .amount { return site.formats.money(ledger.amounts[row]) }
        switch column[row] {
        case .day(let day) where field == .date: return site.formats.day.text(day)
        case .flag(let flag): return !flag ? "" : field == .isBusiness ? "Business" : "Yes"
        case .list(let items): return items.compactMap(\.stored).joined(separator: ", ")
        case .null, .text(""):
            return [.date, .name, .category].contains(field) ? field.placeholder : ""
        case let value: return Formats.text(value.stored ?? "", of: field)
        }
    }
}

extension SiteRenderer {
    /// What was paid for a row in another currency, to show beside the converted amount.
    func originalAmount(of row: Row, in ledger: Ledger) -> String? {
        hasForeignRows
            ? ledger.foreignAmount(of: row).map { formats.money($0.minorUnits, in: $0.currency) }
            : nil
    }
}
