import Support

/// A time of day as text spells it, alone or after a date. No time at all is midnight.
struct WrittenTime: Sendable {
    private static let namesOfUTC = CellWords.set("z utc gmt")
    /// A longer word after a time is no zone's abbreviation.
    private static let longestZoneName = 5

    private(set) var secondOfDay = 0
    /// Seconds east of UTC, if the text names a zone.
    private(set) var zoneOffset: Int?

    init?(_ text: some Collection<UInt8>) {
        var scanner = DateScanner(text)
        self.init(&scanner)
    }

    /// Reads the rest of a text, such as `T10:00:00.5+01:00` or ` at 3.30 PM`. Nil if that is not a
    /// time of day, a zone or nothing. A zone's name in brackets may follow, and is passed over.
    init?(_ scanner: inout DateScanner) {
        scanner.take { $0.isSpace || !Unicode.ASCII.isASCII($0) || ".,T-".utf8.contains($0) }
        if scanner.next?.is("a") == true, scanner.word() != "at" { return nil }
        scanner.skipSpaces()
        guard var hour = scanner.number(ofAtMost: 2) else {
            guard scanner.isAtEnd || scanner.take(oneOf: "Z[") else { return nil }
            return
        }
        guard let secondOfHour = Self.scanSecondOfHour(&scanner) else { return nil }

        scanner.skipSpaces()
        var label = scanner.word()
        if label == "am" || label == "pm" {
            hour = hour % 12 + (label == "pm" ? 12 : 0)
            scanner.skipSpaces()
            label = scanner.word()
        }
        guard hour < 24, label.count <= Self.longestZoneName else { return nil }
        secondOfDay = hour * 3600 + secondOfHour
        zoneOffset = Self.scanOffset(&scanner) ?? (Self.namesOfUTC.contains(label) ? 0 : nil)

        scanner.skipSpaces()
        guard scanner.isAtEnd || scanner.take(oneOf: "[(") else { return nil }
    }

    /// The minutes and any seconds. A leap second counts as the one before it.
    private static func scanSecondOfHour(_ scanner: inout DateScanner) -> Int? {
        scanner.take(oneOf: ":.")
        guard let minute = scanner.number(ofAtMost: 2) else { return nil }
        scanner.take(oneOf: ":.")
        let second = scanner.number(ofAtMost: 2) ?? 0
        if scanner.take(oneOf: ".,") { scanner.take(while: \.isDigit) }
        guard minute < 60, second <= 60 else { return nil }
        return minute * 60 + min(second, 59)
    }

    /// The seconds in an offset such as `+01:00` or `-0800`.
    private static func scanOffset(_ scanner: inout DateScanner) -> Int? {
        let isWest = scanner.take(oneOf: "-")
        guard isWest || scanner.take(oneOf: "+"), let hours = scanner.number(ofAtMost: 2) else {
            return nil
        }
        scanner.take(oneOf: ":")
        let minutes = scanner.number(ofAtMost: 2) ?? 0
        let seconds = hours * 3600 + minutes * 60
        return isWest ? -seconds : seconds
    }
}
