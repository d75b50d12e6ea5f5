import CIconv
import Foundation
import Support
import Testing

@testable import TestSupport

/// A month's statement, mostly of digits and Latin shop names, from `Fixtures/encodings.txt`:
///
///     language | the encodings that its banks use
///     the header
///     local names, separated by semicolons
struct InventedMonth: CustomTestStringConvertible {
    private static let shops = [
        "AMAZON MKTPLACE", "NETFLIX.COM", "SPOTIFY AB", "UBER TRIP", "IKEA", "SHELL", "Starbucks",
        "Lidl", "H&M", "PAYPAL *STEAM", "Booking.com", "Decathlon",
    ]

    let language: String
    let encoding: String
    private let header: String
    /// The name in each row: every local name once or more, among 30 to 60 in all.
    let names: [String]

    var testDescription: String { "\(language) in \(encoding), \(names.count) rows" }

    var text: String {
        let rows = names.enumerated().map { index, name in
            let day = 1 + index * 28 / names.count
            return "2025-03-\(day.padded(to: 2));\(name);-\(index + 1).50\r\n"
        }
        return header + "\r\n" + rows.joined()
    }

    /// Three months for each language and encoding.
    static func all() throws -> [InventedMonth] {
        var random = SeededRandom(seed: 1)
        var months: [InventedMonth] = []
        for entry in try Repository.fixture("encodings.txt").components(separatedBy: "\n\n") {
            let lines = entry.components(separatedBy: "\n")
            let title = lines[0].components(separatedBy: " | ")
            let localNames = lines[2].components(separatedBy: ";")
            for encoding in title[1].components(separatedBy: " ") {
                for rowCount in [30, 45, 60] {
                    var names = localNames
                    while names.count < rowCount {
                        let isLocal = random.happens(perThousand: 100)
                        let name = random.pick(isLocal ? localNames : shops)
                        names.insert(name, at: random.number(in: 0...names.count))
                    }
                    months.append(
                        InventedMonth(
                            language: title[0], encoding: encoding, header: lines[1], names: names))
                }
            }
        }
        return months
    }
}

extension String {
    /// This text in one of iconv's encodings.
    func bytes(inEncoding encoding: String) throws -> [UInt8] {
        let converter = try #require(iconv_open(encoding, "UTF-8"))
        try #require(Int(bitPattern: converter) != -1)
        defer { iconv_close(converter) }
        var input = utf8.map { CChar(truncatingIfNeeded: $0) }
        var output = [CChar](repeating: 0, count: 4 * input.count + 4)
        var unread = input.count
        var room = output.count
        input.withUnsafeMutableBufferPointer { source in
            output.withUnsafeMutableBufferPointer { target in
                var reading = source.baseAddress
                var writing = target.baseAddress
                iconv(converter, &reading, &unread, &writing, &room)
            }
        }
        try #require(unread == 0, "\(encoding) cannot hold this text")
        return output.dropLast(room).map { UInt8(truncatingIfNeeded: $0) }
    }
}
