import Markup
import Testing

struct EscapingTests {
    @Test func textCannotLeaveAnElementOrAnAttribute() {
        var html = HTML()
        html.append(text: "<a b=\"c\">'é'&\t\n\u{0}\u{1B}")
        let expected = "&lt;a b=&quot;c&quot;&gt;&#39;é&#39;&amp;\t\n\u{FFFD}\u{FFFD}"
        #expect(html.bytes == Array(expected.utf8))
    }

    @Test func aPathKeepsOnlyItsPlainCharacters() {
        #expect("a-b/caf\u{E9} #1?\"%.html".percentEncoded == "a-b/caf%C3%A9%20%231%3F%22%25.html")
    }
}
