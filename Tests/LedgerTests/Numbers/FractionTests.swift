import Ledger
import Testing

struct FractionTests {
    private func fraction(_ numerator: Int128, _ denominator: Int128) throws -> Fraction {
        try #require(Fraction(numerator, over: denominator))
    }

    @Test func equalNumbersAreEqualValues() throws {
        #expect(try fraction(6, -4) == fraction(-3, 2))
        #expect(try Fraction(DecimalNumber(units: 250, scale: 2)) == fraction(5, 2))
        #expect(try fraction(0, -7) == Fraction(0))
    }

    @Test func arithmeticIsExact() throws {
        #expect(try fraction(1, 10).adding(fraction(2, 10)) == fraction(3, 10))
        #expect(try fraction(2, 3).multiplied(by: fraction(9, 4)) == fraction(3, 2))
        #expect(try fraction(1, 3).divided(by: fraction(-1, 6)) == Fraction(-2))
        #expect(try Fraction.sum(of: [fraction(1, 2), fraction(1, 3), fraction(1, 6)])?.whole == 1)
    }

    @Test func whatHasNoAnswerIsNil() throws {
        let huge = try fraction(.max, 1)
        #expect(huge.adding(Fraction(1)) == nil)
        #expect(huge.multiplied(by: Fraction(2)) == nil)
        #expect(huge.rounded(toScale: 0) == nil)
        #expect(Fraction(1).divided(by: Fraction(0)) == nil)
        #expect(Fraction.sum(of: [Fraction(1), nil]) == nil)
    }

    @Test func aComparisonNeverOverflows() throws {
        #expect(try fraction(.max - 2, .max - 1) < fraction(.max - 1, .max))
        #expect(try fraction(-.max, 2) < fraction(-.max, 3))
    }

    @Test func roundsEachWayBelowZero() throws {
        let number = try fraction(-5, 2)
        #expect(number.floor == Fraction(-3))
        #expect(number.ceiling == Fraction(-2))
        #expect(number.rounded(toScale: 0) == -3)
        #expect(number.rounded(toScale: 2) == -250)
    }

    @Test func textHasAtMostTwelveDecimals() throws {
        #expect(try fraction(-1, 8).text == "-0.125")
        #expect(try fraction(2, 3).text == "0.666666666667")
        #expect(try fraction(40, 4).text == "10")
    }
}
