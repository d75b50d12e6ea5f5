import Testing

@testable import TestSupport

/// One error, warning or piece of advice as the program printed it, without the excerpt and carets.
struct Notice: Equatable, Sendable {
    /// The first line: place, severity and message.
    let headline: String
    var hint: [String]

    init(_ headline: String, hint: String...) {
        self.headline = headline
        self.hint = hint
    }

    /// Every notice among a run's messages, in order. Other lines are skipped.
    static func all(in messages: String) -> [Notice] {
        let headline = #/(?<place>\S+:\d+:\d+: )?(?:error|warning|advice): /#
        var notices: [Notice] = []
        var isInNotice = false
        var excerptIsNext = false
        for line in messages.split(separator: "\n") {
            if let match = line.prefixMatch(of: headline) {
                notices.append(Notice(String(line)))
                isInNotice = true
                excerptIsNext = match.place != nil
            } else if !line.hasPrefix("  ") {
                isInNotice = false
            } else if excerptIsNext {
                excerptIsNext = false
            } else if isInNotice {
                let hint = line.drop { $0 == " " || $0 == "^" }
                if !hint.isEmpty { notices[notices.count - 1].hint.append(String(hint)) }
            }
        }
        return notices
    }
}

extension Sandbox.Outcome {
    var notices: [Notice] { Notice.all(in: messages) }
}
