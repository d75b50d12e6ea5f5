extension String {
    /// Whether it is one word that a formula or a `{{name}}` can use: letters, digits and
    /// underscores, and no digit first.
    package var isIdentifier: Bool {
        guard let first, first.isLetter || first == "_" else { return false }
        return allSatisfy { $0.isLetter || $0.isNumber || $0 == "_" }
    }
}
