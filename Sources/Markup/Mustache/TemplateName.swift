/// A name in a template. Rendering compares millions of these, so most are told apart by their
/// lengths, without reading their text.
package struct TemplateName: Equatable, Sendable, ExpressibleByStringLiteral {
    package let text: String
    private let length: Int

    package init(stringLiteral text: String) {
        self.text = text
        length = text.utf8.count
    }

    package static func == (left: TemplateName, right: TemplateName) -> Bool {
        left.length == right.length && left.text == right.text
    }
}
