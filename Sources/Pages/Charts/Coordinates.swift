import Ledger
import Markup

extension TemplateValue {
    /// A position in a chart, to three decimals.
    static func coordinate(_ value: Double) -> TemplateValue { .text(value.coordinate) }
}

extension Double {
    var coordinate: String {
        DecimalNumber(units: Int((self * 1000).rounded()), scale: 3).shortest.text
    }
}
