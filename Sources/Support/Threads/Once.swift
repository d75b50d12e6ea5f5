/// A value that is made when it is first asked for, from any thread.
package struct Once<Value: Sendable>: Sendable {
    private let memo = Memo<Bool, Value>()

    package init() {}

    /// Whichever thread asks first runs `make`, and any other waits for its result.
    package func value(make: () -> Value) -> Value { memo.value(for: true, make: make) }
}
