/// Finds and compares the numbers of accounts and cards, which banks write whole, masked or in part.
package enum AccountNumber {
    private static let shortest = 6
    private static let fewestToCompare = 4

    /// The number in a text, without its spaces and dashes. Nil if it is too short to be one.
    static func parse(_ text: String) -> String? {
        func isPart(_ word: Substring) -> Bool {
            word.contains(where: \.isNumber) || word.allSatisfy("xX*•".contains)
        }
        let words = text.split(separator: " ")
        // An IBAN has the bank's letters in its second group.
        let own = words.drop { !isPart($0) }.enumerated().prefix {
            isPart($1) || $0 == 1 && $1.count == 4 && $1 == $1.uppercased()
        }
        let number = own.map(\.element).joined().filter {
            $0.isLetter || $0.isNumber || "*•".contains($0)
        }
        let isOther =
            text.isDate || text.embeddedDates.count > 0
            || own.contains { PrintedAmount.hasDecimals(String($1)) }
        return number.count >= shortest && number.count(where: \.isNumber) >= fewestToCompare
            && !isOther ? number : nil
    }

    /// The number that follows a word for one on a line, as in "Account number 1234 5678".
    static func after(labelIn line: String) -> String? {
        let label = line.prefix { !$0.isNumber }
        guard label.count < 40, HeaderWords(String(label)).isAccountNumber else { return nil }
        return parse(line)
    }

    /// Whether one ends in the last digits of the other, as an IBAN does in its account's number.
    package static func areSame(_ first: String, _ second: String) -> Bool {
        let ends = [first, second].map {
            String($0.reversed().prefix(while: \.isNumber).reversed().drop { $0 == "0" })
        }
        guard ends.allSatisfy({ $0.count >= fewestToCompare }) else { return first == second }
        return ends[0].hasSuffix(ends[1]) || ends[1].hasSuffix(ends[0])
    }
}
