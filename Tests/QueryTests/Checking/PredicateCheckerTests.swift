import Query
import Testing

@testable import TestSupport

struct PredicateCheckerTests {
    private func faults(in predicate: String) -> [Fault] {
        Fault.all { log in _ = try TestRows([.init(cents: 100)]).select(predicate, log: log) }
    }

    @Test(arguments: [
        FaultyText(
            "name > 5", at: "name > 5", "this compares text with a number",
            hint: "put text in quotes"),
        FaultyText(
            "20250305 == date", at: "20250305 == date", "this compares a number with a date",
            hint: "put a date in quotes: '2025-03-05'"),
        FaultyText(
            "date > '2025-02-30'", at: "'2025-02-30'", "'2025-02-30' is not a date",
            hint: "write it as 2025-03-05"),
        FaultyText(
            "category == Food", at: "Food", "there is no field 'Food'",
            hint: "if it is text, put it in quotes: 'Food'"),
        FaultyText(
            "name == nots", at: "nots", "there is no field 'nots'", hint: "did you mean 'notes'?"),
        FaultyText(
            "tags == 'a'", at: "tags", "this is a list, and == compares one value",
            hint: "put ANY or ALL before it"),
        FaultyText(
            "name == {'a'}", at: "{'a'}", "this is a list, and == compares one value",
            hint: "use IN"),
        FaultyText(
            "ANY name == 'a'", at: "name", "ANY, ALL and NONE need a list, and this is text"),
        FaultyText(
            "amount BETWEEN {1}", at: "{1}", "BETWEEN needs a list of two ends",
            hint: "as in: amount BETWEEN {10, 20}"),
        FaultyText("amount LIKE '1*'", at: "amount", "this is a number, and LIKE needs text"),
        FaultyText(
            "amount IN 5", at: "amount", "this is a number, and IN needs text or a list in braces"),
        FaultyText(
            "amount", at: "amount", "this is a number, not a test",
            hint: "compare it, as in: amount > 50"),
        FaultyText(
            "name MATCHES '*a'", at: "name MATCHES '*a'", "'*a' is not a regular expression",
            hint: "for * and ? as wildcards, use LIKE"),
        FaultyText(
            "name MATCHES 'a)(b'", at: "name MATCHES 'a)(b'", "'a)(b' is not a regular expression",
            hint: "for * and ? as wildcards, use LIKE"),
    ])
    func refuses(_ faulty: FaultyText) {
        #expect(faults(in: faulty.text) == [faulty.fault])
    }

    @Test func reportsTheFaultOfEveryComparison() {
        let found = faults(in: "amout > 1 AND isBusiness AND NOT (name > 5 OR dat == nil)")
        #expect(found.map(\.marked) == ["amout", "name > 5", "dat"])
    }

    @Test func givesUpOnceThereAreMoreFaultsThanARunShows() {
        let predicate = (1...50).map { "name > \($0)" }.joined(separator: " OR ")
        #expect(faults(in: predicate).count == 21)
    }
}
