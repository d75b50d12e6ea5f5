import Ledger
import Markup
import Reports
import Support

/// Turns rows into what the row template receives.
struct RowCells {
    private let columns: [ListColumn]
    /// By column. Nil for one whose values seldom repeat.
    private let kept: [KeptCells?]
    private let list: ListColumns
    private let ledger: Ledger
    private let site: SiteRenderer
    /// Set if a name shows only where it is not the merchant.
    private let namesAndMerchants: (CodedColumn, CodedColumn)?
    /// Whether large amounts and refunds get a badge, which only expenses do.
    private let marksAmounts: Bool
    

    init(of list: ListColumns, canvas: BlockCanvas) {
        let fields = list.fields
        self.list = list
        columns = fields.map { ListColumn($0, on: canvas) }
        ledger = canvas.ledger
        site = canvas.page.site
        namesAndMerchants =
            list.showsNameAsWritten ? (ledger.coded(.name), ledger.coded(.merchant)) : nil
        marksAmounts = fields.contains(.amount) && canvas.source.selection.kind == .expense
        kept = columns.map { column in
            canvas.page.memory.cells(
                of: column, asWritten: list.showsNameAsWritten && column.field == .name)
        }
    }

    func row(_ row: Row) -> TemplateValue {
        let amount = ledger.amounts[row]
        return [
            "isLarge": .flag(marksAmounts && amount > site.highlightAbove),
            "isRefund": .flag(marksAmounts && amount < 0),
            "cells": .list(columns.indices.map { cell(at: row, inColumn: $0) }),
        ]
    }

    private func cell(at row: Row, inColumn position: Int) -> TemplateValue {
        let column = columns[position]
        guard let kept = kept[position] else { return newCell(at: row, in: column) }
        if let (names, merchants) = namesAndMerchants, column.field == .name {
            let isRepeated = names.hasSameText(as: merchants, at: row)
            let code = isRepeated ? StringTable.nilCode : names.codes[row]
            return kept.cell(of: code) { cell(names.strings[code] ?? "", in: column) }
        }
        let isInferred = column.field == .category && list.hasInferredCategory(row)
        return kept.cell(of: kept.values[row], isInferred: isInferred) {
            newCell(at: row, in: column, isInferred: isInferred)
        }
    }

    private func newCell(at row: Row, in column: ListColumn, isInferred: Bool = false)
        -> TemplateValue
    {
        let showsOriginal = column.field == .amount && !list.fields.contains(.originalAmount)
        let links = column.links(at: row).map { link -> TemplateValue in
            ["name": .text(link.name), "url": TemplateValue(link.url)]
        }
        return cell(
            column.text(at: row), in: column,
            original: showsOriginal ? site.originalAmount(of: row, in: ledger) : nil,
            isInferred: isInferred, links: links,
            color: column.field == .category ? column.color(of: column.values[row].stored) : nil)
    }

    private func cell(
        _ text: String, in column: ListColumn, original: String? = nil, isInferred: Bool = false,
        links: [TemplateValue] = [], color: String? = nil
    ) -> TemplateValue {
        [
            "field": .text(column.field.name), "text": .text(text),
            "isAmount": .flag(column.field == .amount),
            "original": TemplateValue(original), "isInferred": .flag(isInferred),
            "style": TemplateValue(column.style), "label": TemplateValue(column.label),
            "links": .list(links),
            "color": TemplateValue(color),
        ]
    }
}
