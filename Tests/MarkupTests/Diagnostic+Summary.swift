import Support

extension Diagnostic {
    /// "line:column: message; hint", to compare with one line of a test.
    var summary: String {
        var summary = message
        if let place = span?.position { summary = "\(place.line):\(place.column): \(summary)" }
        if let hint { summary += "; \(hint)" }
        return summary
    }
}
