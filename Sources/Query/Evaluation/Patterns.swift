import Diagnostics
import Foundation
import Ledger

/// The pattern of `LIKE`: `*` is any run of characters, `?` is one, and a backslash makes the next literal.
struct Wildcard {
    private enum Part: Equatable {
        case literal(Character)
        case one, run
    }

    private var parts: [Part] = []

    init(_ pattern: String) {
        var rest = pattern[...]
        while let character = rest.popFirst() {
            if character == "\\", let next = rest.first, "*?\\".contains(next) {
                parts.append(.literal(rest.removeFirst()))
            } else {
                parts.append(character == "*" ? .run : character == "?" ? .one : .literal(character))
            }
        }
    }

    /// On a mismatch only the last `*` needs to take one more character, so no pattern takes exponential time.
    func matches(_ text: String) -> Bool {
        let characters = Array(text)
        var (part, position) = (0, 0)
        var retry: (part: Int, position: Int)?
        while position < characters.count {
            if part < parts.count, parts[part] == .run {
                part += 1
                retry = (part, position)
            } else if part < parts.count, parts[part] == .one || parts[part] == .literal(characters[position]) {
                (part, position) = (part + 1, position + 1)
            } else if let last = retry {
                (part, position) = (last.part, last.position + 1)
                retry = (part, position)
            } else {
                return false
            }
        }
        return parts[part...].allSatisfy { $0 == .run }
    }
}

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
        (accents, self.place) = (folding.intersection(.accents), place)
        let options: NSRegularExpression.Options = [
            .dotMatchesLineSeparators, folding.contains(.letterCase) ? .caseInsensitive : [],
        ]
        let pattern = accents.apply(to: pattern)
        // Alone first, so that a stray parenthesis cannot pair with those that anchor it.
        guard (try? NSRegularExpression(pattern: pattern, options: options)) != nil,
            let anchored = try? NSRegularExpression(pattern: #"\A(?:\#(pattern))\z"#, options: options)
        else {
            throw place.error(
                "\(pattern.quoted) is not a regular expression", hint: "for * and ? as wildcards, use LIKE")
        }
        expression = anchored
    }

    func matches(_ text: String) throws -> Bool {
        let text = accents.apply(to: text)
        let deadline = ContinuousClock.now + Limits.regularExpressionTime
        var (isMatch, gaveUp, reports) = (false, false, 0)
        let whole = NSRange(location: 0, length: text.utf16.count)
        expression.enumerateMatches(in: text, options: [.reportProgress, .reportCompletion], range: whole) {
            match, flags, stop in
            isMatch = isMatch || match != nil
            if flags.contains(.progress) { reports += 1 }
            let isTooLong = flags.contains(.progress) && (reports > Self.mostReports || ContinuousClock.now > deadline)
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
