import Markup
import Reports

/// A breakdown as the series that a chart draws.
struct ChartData {
    struct Series {
        /// Nil where the chart is not split.
        let column: Int?
        let label: String
        let color: String
        let url: TemplateValue
        let total: Int
    }

    let groups: Partition
    let series: [Series]
    /// By group, then by series. Running totals if the chart is cumulative.
    let values: [[Int]]
    /// By group. Empty without a comparison.
    var earlier: [Int] = []
    /// By group, then by series. Empty where every bar is drawn, whether it has rows or not.
    var tallies: [[Tally]] = []
    /// Whether the series stand side by side rather than stacked.
    var isPaired = false

    var barsPerGroup: Int { isPaired ? series.count : 1 }
    var isSplit: Bool { series.first?.column != nil }

    func hasRows(group: Int, series: Int) -> Bool {
        tallies.isEmpty || tallies[group][series].count > 0
    }
}
