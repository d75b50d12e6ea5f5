extension Diagnostic: CustomStringConvertible {
    /// The diagnostic as the user reads it. Safe to print on a terminal.
    ///
    ///     content/food.md:3:9: error: 'lsat month' is not a period
    ///       period: lsat month
    ///               ^^^^^^^^^^ did you mean 'last month'?
    package var description: String {
        var heading = "\(severity.rawValue): \(message.printable)"
        var details = (hint ?? "").split(separator: "\n").map { String($0).printable }
        if let span {
            let position = span.position
            heading = "\(span.file.name.printable):\(position.line):\(position.column): \(heading)"

            let excerpt = Excerpt(of: span)
            var underline = excerpt.carets
            if !details.isEmpty { underline += " " + details.removeFirst() }
            details = [excerpt.line, underline] + details
        }
        return ([heading] + details).joined(separator: "\n  ")
    }
}
