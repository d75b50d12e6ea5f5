import Foundation
import Ledger
import Support
import Synchronization

/// The pattern of `MATCHES`: ICU's syntax, against the whole text, with a limit on time.
struct RegularExpression: Sendable {
    private enum Outcome {
        case matched, unmatched, gaveUp
    }

    /// On a fast machine a runaway search ends by itself within the second, as if nothing matched.
    /// Counting its reports of progress stops it before that.
    private static let mostReports = 2500

    /// Reports beyond this many on one value count against all values together, since thousands of
    /// slow ones are as bad as one that never ends.
    private static let freeReports = 5

    private final class Spent: Sendable {
        let reports = Atomic(0)
    }

    private let spent = Spent()
    private let required: RequiredText?
    private let expression: NSRegularExpression
    /// Letter case is left to ICU, since folding the pattern would turn `\D` into `\d`.
    private let accents: Folding
    private let place: Place

    /// Throws if the pattern is not a regular expression.
    init(_ written: String, folding: Folding, at place: Place) throws {
        accents = folding.intersection(.accents)
        self.place = place
        var options: NSRegularExpression.Options = [.dotMatchesLineSeparators]
        if folding.contains(.letterCase) { options.insert(.caseInsensitive) }
        let pattern = accents.apply(to: written)
        required = RequiredText(of: pattern)
        do {
            // Alone first, so that a stray parenthesis cannot pair with those that anchor it.
            _ = try NSRegularExpression(pattern: pattern, options: options)
            expression = try NSRegularExpression(pattern: #"\A(?:\#(pattern))\z"#, options: options)
        } catch {
            throw place.error(
                "\(pattern.quoted) is not a regular expression",
                hint: "for * and ? as wildcards, use LIKE")
        }
    }

    /// Throws if the search runs too long.
    func matches(_ value: String) throws -> Bool {
        let text = accents.apply(to: value)
        if required?.isMissing(from: text) == true { return false }
        let outcome = search(text)
        guard outcome != .gaveUp else {
            throw place.error(
                "this regular expression passed the limit of 1 second, or of steps, on "
                    + text.quoted,
                hint: "avoid one repetition inside another, as in (a+)+")
        }
        return outcome == .matched
    }

    private func search(_ text: String) -> Outcome {
        let deadline = ContinuousClock.now + Limits.regularExpressionTime
        let whole = NSRange(location: 0, length: text.utf16.count)
        let reporting: NSRegularExpression.MatchingOptions = [.reportProgress, .reportCompletion]
        var outcome = Outcome.unmatched
        var reportCount = 0
        expression.enumerateMatches(in: text, options: reporting, range: whole) {
            match, flags, stop in
            var isTooLong = false
            if flags.contains(.progress) {
                reportCount += 1
                isTooLong = reportCount > Self.mostReports || ContinuousClock.now > deadline
            }
            if match != nil {
                outcome = .matched
            } else if outcome == .unmatched, isTooLong || flags.contains(.internalError) {
                outcome = .gaveUp
            }
            stop.pointee = ObjCBool(outcome != .unmatched)
        }
        guard reportCount > Self.freeReports else { return outcome }
        let total = spent.reports.add(reportCount - Self.freeReports, ordering: .relaxed).newValue
        return total > 4 * Self.mostReports ? .gaveUp : outcome
    }
}
