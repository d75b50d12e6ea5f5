import Dispatch

/// Work that another core starts on while this thread does something else.
///
///     let theme = Background { readTheme() }
///     let rows = readRows()
///     render(rows, with: theme.value)
package struct Background<Value: Sendable>: Sendable {
    private let work: @Sendable () -> Value
    private let result = Once<Value>()

    package init(_ work: @escaping @Sendable () -> Value) {
        self.work = work
        DispatchQueue.global().async { [self] in wait() }
    }

    /// Whichever thread asks first does the work, and any other waits for its result.
    package var value: Value { result.value(make: work) }

    /// Returns once the work is done.
    package func wait() { _ = value }
}
