/// An object that lists show again and again, such as the cell of one category. It remembers what a
/// section made of it, unless that depended on anything else.
///
/// One thread uses it, with one `TemplateSet`.
package final class ReusedValue {
    struct Rendering {
        /// The section's first step.
        let body: Int
        let bytes: [UInt8]
    }

    let value: TemplateValue
    var rendering: Rendering?

    package init(_ value: TemplateValue) {
        self.value = value
    }
}
