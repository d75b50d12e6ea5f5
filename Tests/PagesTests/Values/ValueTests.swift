import Testing

@testable import TestSupport

struct ValueTests {
    private static let frontMatter = """
        ---
        title: "{{top.name}} leads"
        period: 2025-01..2025-02
        variables: {who: <b>, rate: 0.50, total: 7, zip: 01234}
        values:
          kept: {is: total - office.vat - twice, as: money}
          twice: {is: office.count * 2}
          office: {predicate: category UNDER 'Office'}
          february: {period: 2025-02, compare: previous}
          january: {period: 2025-01, compare: previous}
          top: {by: name, sort: net desc}
          none: {predicate: amount > 9999, by: name}
          part: {is: vat / net, as: percent}
          isOver: {is: total > 200}
        ---

        """

    @Test(arguments: [
        (
            "{{office}} {{office.count}} {{office.share}} {{office.min}} {{office.max}}",
            "$124.00 2 50.8% $5.00 $119.00"
        ),
        (
            "{{office.net}} {{net}} {{office.monthlyAverage}} {{dailyAverage}}",
            "$100.00 $212.15 $62.00 $4.88"
        ),
        (
            "{{february.earlier}} {{february.change}} {{february.difference}} {{february.percent}} {{february.moreOrLess}}",
            "$129.00 -$14.00 $14.00 10.9% less"
        ),
        ("{{january.difference}} {{none.name}} {{none.max}} {{none.total}}", "– – – $0.00"),
        (
            "{{top.name}} {{top.total}} {{kept}} {{part}} {{isOver}}",
            "Hotel $110.00 $221.00 12.7% Yes"
        ),
        ("{{who}} {{rate}} {{zip}} {{total}}", "<b> 0.50 01234 $244.00"),
    ])
    func valuesPrintTheirFigures(text: String, expected: String) throws {
        let built = try Sandbox.invoices(page: Self.frontMatter + text).built()
        #expect(built.hasPrefix("Hotel leads"))
        #expect(built.contains("2025 \(expected) Spent"), "\(built)")
    }

    @Test func templatesGetValuesAndVariables() throws {
        let site = try Sandbox.invoices(page: Self.frontMatter)
        try site.write(
            "<main>{{page.values.office.total}} {{page.values.kept}} {{page.variables.who}}",
            to: "templates/page.mustache")
        #expect(try site.built() == "$124.00 $221.00 <b>")
    }

    @Test func eachPageHasValuesOfItsOwn() throws {
        let site = try Sandbox.invoices(
            page:
                "---\neach: name\nperiod: 2025-01\nvalues: {ever: {period: all}}\n---\nEver {{ever}}."
        )
        #expect(try site.built("index/desk.html").contains("Ever $107.10."))
        try site.write(
            "---\neach: month\nvalues: {was: {compare: previous}}\n---\nWas {{was.earlier}}.",
            to: "content/index.md")
        #expect(try site.built("index/2025-02.html").contains("Was $129.00."))
    }

    @Test(arguments: [
        ("a: {}", "{{a.totl}}", "4:1: error: there is no value 'a.totl'"),
        ("a: {}", "{{a.earlier}}", "give a a 'compare'"),
        ("a: {is: b}, b: {is: a}", "", "this is computed from itself"),
        ("a: {is: nothing + 1}", "", "2:18: error: there is no value 'nothing'"),
        ("a: {is: total, period: 2025}", "", "'period' does not go with 'is'"),
        ("a: {is: today, as: money}", "", "this gives a date"),
        ("total: {}", "", "a value cannot be called 'total'"),
        ("a: {}", "{{km}}", "km is not money"),
    ])
    func aFaultyValueSaysWhy(values: String, text: String, message: String) throws {
        let messages = try Sandbox.invoices(page: "---\nvalues: {\(values)}\n---\n\(text)").failure(
            "build")
        #expect(messages.contains(message), "\(messages)")
    }
}
