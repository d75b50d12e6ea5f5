import CLocale

/// A C locale of the program's own, so that what libc and the C libraries make of text does not
/// depend on the user's `LANG`.
package enum UTF8Locale {
    /// Never changed or freed, so threads may share it. Nil on a system that has no such locale,
    /// where a thread keeps the one that it has.
    nonisolated(unsafe) private static let locale = clocale_new_utf8()

    /// Runs `work` with this thread in the locale. Other threads are not affected.
    package static func use<Result>(for work: () throws -> Result) rethrows -> Result {
        let outer = uselocale(locale)
        defer { uselocale(outer) }
        return try work()
    }

    /// Whether libc gives this scalar two cells of a terminal.
    static func isDoubleWidth(_ scalar: Unicode.Scalar) -> Bool {
        use { clocale_width(scalar.value) == 2 }
    }
}
