import Ledger
import Markup
import Reports
import Support

/// How a chart or a table groups its rows, as written.
struct AxisOptions: Sendable {
    var by: SourceText?
    /// A second grouping: a chart's `split` or a table's `columns`.
    var across: SourceText?
    var depth: Int?
    var top: Int?

    /// Without a hidden second grouping, and the depth and top that were meant for it. Nil if the
    /// first grouping is hidden.
    func fitted(to ledger: Ledger) -> AxisOptions? {
        let hidden = ledger.hiddenFields
        var axes = self
        if let by, by.text == Field.merchant.name {
            if hidden.contains(.name) { return nil }
            axes.by = SourceText(ledger.payeeField.name, at: by.span)
        }
        if hidden.holds(by) { return nil }
        return hidden.holds(across) ? AxisOptions(by: axes.by) : axes
    }

    /// The axes, with `top` on the first. Throws if a grouping is unknown.
    func axes(defaultBy: String, in scope: BlockScope) throws -> Axes {
        func axis(_ name: SourceText) throws -> Axis {
            Axis(try Grouping(name, in: scope.ledger), depth: depth, at: name.span)
        }
        var groups = try axis(by ?? SourceText(defaultBy, at: scope.span))
        groups.top = top
        let axes = Axes(groups: groups, columns: try across.map(axis))
        guard depth == nil || axes.groupings.contains(.field(.category)) else {
            throw Diagnostic(
                "'depth' cuts the category tree, and this block is not by category", at: scope.span)
        }
        return axes
    }
}

extension AxisOptions {
    init(_ keys: Keys, acrossKey: String) {
        by = keys.read("by") { try $0.word() }
        across = keys.read(acrossKey) { try $0.word() }
        depth = keys.read("depth") { try $0.integer() }
        top = keys.read("top") { try $0.integer() }
    }
}

/// One grouping or two, checked against the ledger.
struct Axes: Sendable {
    var groups: Axis
    var columns: Axis?

    var groupings: [Grouping] { [groups, columns].compactMap { $0?.grouping } }

    var overlayYears: Bool { groupings == [.monthOfYear, .time(.year)] }

    /// Whether a row can be in several groups, as it can by its tags.
    func overlap(in ledger: Ledger) -> Bool {
        groupings.compactMap(\.field).contains { ledger[$0].type == .list }
    }
}
