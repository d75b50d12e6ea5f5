import Ledger
import Support

/// The European Central Bank's XML: a `Cube` for each day, which holds one for each currency.
enum ECBDocument {
    static func recognises(_ bytes: [UInt8]) -> Bool {
        String(decoding: bytes.prefix(1000), as: UTF8.self).contains("<gesmes:Envelope")
    }

    static func rates(in bytes: [UInt8], named name: String) throws -> ExchangeRates {
        var quotes: [ExchangeRates.Quote] = []
        var day: Day?
        func take(_ element: Element) throws {
            if let time = element.attribute("time") { day = Day(iso: time) }
            guard let code = element.attribute("currency") else { return }
            guard let day, let rate = element.attribute("rate").flatMap({ DecimalNumber($0) })
            else { throw Diagnostic("the day or the rate on line \(element.line) cannot be read") }
            quotes.append(ExchangeRates.Quote(code: code, day: day, rate: Fraction(rate)))
        }
        do {
            try XMLElementReader.read(bytes, wanted: [], handle: { _ in }, enter: take)
        } catch let fault as Diagnostic {
            throw Diagnostic("\(name): \(fault.message)", hint: fault.hint)
        }
        guard !quotes.isEmpty else { throw Diagnostic("\(name) holds no rates") }
        return ExchangeRates(perEuro: quotes)
    }
}
