import Foundation
import Ledger
import Support

/// The pattern of `MATCHES`: ICU's syntax, against the whole text, with a limit on time.
struct RegularExpression: Sendable {
    /// On a fast machine a runaway search ends by itself within the second, as if nothing matched. Counting its
    /// reports of progress stops it before that.
    private static let mostReports = 2500

    private let expression: NSRegularExpression
    /// Letter case is left to ICU, since folding the pattern would turn `\D` into `\d`.
    private let accents: Folding
    private let place: Place

    init(_ pattern: String, folding: Folding, at place: Place) throws {
        accents = folding.intersection(.accents)
        self.place = place
        let options: NSRegularExpression.Options = [
            .dotMatchesLineSeparators, folding.contains(.letterCase) ? .caseInsensitive : [],
        ]
        let pattern = accents.apply(to: pattern)
        // Alone first, so that a stray parenthesis cannot pair with those that anchor it.
        guard (try? NSRegularExpression(pattern: pattern, options: options)) != nil,
            let anchored = try? NSRegularExpression(
                pattern: #"\A(?:\#(pattern))\z"#, options: options)
        else {
            throw place.error(
                "\(pattern.quoted) is not a regular expression",
                hint: "for * and ? as wildcards, use LIKE")
        }
        expression = anchored
    }

    func matches(_ text: String) throws -> Bool {
        let text = accents.apply(to: text)
        let deadline = ContinuousClock.now + Limits.regularExpressionTime
        var (isMatch, gaveUp, reports) = (false, false, 0)
        let whole = NSRange(location: 0, length: text.utf16.count)
        expression.enumerateMatches(
            in: text, options: [.reportProgress, .reportCompletion], range: whole
        ) {
            match, flags, stop in
            isMatch = isMatch || match != nil
            if flags.contains(.progress) { reports += 1 }
            let isTooLong =
                flags.contains(.progress)
                && (reports > Self.mostReports || ContinuousClock.now > deadline)
            gaveUp = gaveUp || isTooLong || flags.contains(.internalError)
            stop.pointee = ObjCBool(isMatch || gaveUp)
        }
        guard isMatch || !gaveUp else {
            throw place.error(
                "this regular expression passed the limit of 1 second, or of steps, on \(text.quoted)",
                hint: "avoid one repetition inside another, as in (a+)+")
        }
        return isMatch
    }
}
