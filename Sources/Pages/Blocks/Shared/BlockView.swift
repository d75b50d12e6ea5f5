import Ledger
import Markup

/// A block's figures, as plain values that are not formatted yet.
protocol BlockReport {
    /// Asked only of a block whose `isEmpty(on:)` cannot tell.
    var foundNothing: Bool { get }

    /// Those before the block's own that its figures rest on, apart from any comparison.
    var earlierPeriods: [Period] { get }

    /// The files that the rows which it lists name.
    var namedFiles: [NamedFile] { get }

    func view(on canvas: BlockCanvas) -> any BlockView
}

extension BlockReport {
    var foundNothing: Bool { false }
    var earlierPeriods: [Period] { [] }
    var namedFiles: [NamedFile] { [] }
}

/// What a block's template receives. A view formats its report's figures, and works out none.
protocol BlockView {
    /// The name below `templates/blocks/`.
    var template: String { get }

    /// Added to the names that every block receives, and winning over those.
    var values: TemplateValue { get }

    /// For a block that was written without `title`.
    var defaultTitle: String? { get }

    /// Nil for the usual sentence, that there are no rows.
    var emptyMessage: String? { get }

    /// The path of a page that shows more.
    var detailPath: String? { get }

    /// What the page's script needs, if the block follows the filter or lists rows.
    var scriptData: BlockScriptData? { get }
}

extension BlockView {
    var defaultTitle: String? { nil }
    var emptyMessage: String? { nil }
    var detailPath: String? { nil }
    var scriptData: BlockScriptData? { nil }
}
