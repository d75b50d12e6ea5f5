import Ledger
import Markup
import Reports

/// Turns rows into what the row template receives.
struct RowCells {
    private let columns: [ListColumn]
    /// By column.
    private let kept: [KeptCells]
    private let list: ListColumns
    private let ledger: Ledger
    private let site: SiteRenderer
    /// Set if a name shows only where it is not the merchant.
    private let namesAndMerchants: (CodedColumn, CodedColumn)?
    /// Whether large amounts and refunds get a badge, which only expenses do.
    private let hasBadges: Bool

    init(of list: ListColumns, canvas: BlockCanvas) {
        self.list = list
        hasBadges = list.fields.contains(.amount) && canvas.source.selection.kind == .expense
        ledger = canvas.ledger
        site = canvas.page.site
        namesAndMerchants =
            list.showsNameAsWritten ? (ledger.coded(.name), ledger.coded(.merchant)) : nil
        columns = list.fields.map { ListColumn($0, on: canvas) }
        kept = columns.map { column in
            canvas.page.memory.cells(
                of: column, asWritten: list.showsNameAsWritten && column.field == .name)
        }
    }

    func row(_ row: Row) -> TemplateValue {
        let amount = ledger.amounts[row]
        return [
            "isLarge": .flag(hasBadges && amount > site.highlightAbove),
            "isRefund": .flag(hasBadges && amount < 0),
            "cells": .list(columns.indices.map { cell(at: row, in: columns[$0], kept: kept[$0]) }),
        ]
    }

    private func cell(at row: Row, in column: ListColumn, kept: KeptCells) -> TemplateValue {
        switch column.values {
        case .days(let days):
            return kept.cell(of: Int(days[row].number)) { newCell(at: row, in: column) }
        case .scaled where column.isAmount:
            let original = site.originalAmount(of: row, in: ledger).flatMap {
                list.fields.contains(.originalAmount) ? nil : $0
            }
            return cell(column.text(at: row), in: column, original: original)
        case .scaled:
            return newCell(at: row, in: column)
        case .coded(let coded, _):
            if let (names, merchants) = namesAndMerchants, column.field == .name {
                let isRepeated = names.hasSameText(as: merchants, at: row)
                let code = isRepeated ? StringTable.nilCode : coded.codes[row]
                return kept.cell(of: Int(code)) { cell(names.strings[code] ?? "", in: column) }
            }
            // An inferred category has another cell than the same one as given, so its key is negative.
            let isInferred = list.hasInferredCategory(row) && column.field == .category
            let code = Int(coded.codes[row])
            return kept.cell(of: isInferred ? ~code : code) {
                newCell(at: row, in: column, isInferred: isInferred)
            }
        }
    }

    private func newCell(at row: Row, in column: ListColumn, isInferred: Bool = false)
        -> TemplateValue
    {
        let links = column.links(at: row).map { link -> TemplateValue in
            ["name": .text(link.name), "url": TemplateValue(link.url)]
        }
        return cell(
            column.text(at: row), in: column, isInferred: isInferred, links: links,
            color: column.field == .category ? column.color(of: column.values[row].stored) : nil)
    }

    private func cell(
        _ text: String, in column: ListColumn, original: String? = nil, isInferred: Bool = false,
        links: [TemplateValue] = [], color: String? = nil
    ) -> TemplateValue {
        [
            "field": .text(column.field.name), "text": .text(text),
            "isAmount": .flag(column.isAmount),
            "original": TemplateValue(original), "isInferred": .flag(isInferred),
            "style": TemplateValue(column.style), "label": TemplateValue(column.label),
            "links": .list(links),
            "color": TemplateValue(color),
        ]
    }
}
