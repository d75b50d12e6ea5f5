import Synchronization

/// A value that is made when it is first asked for, from any thread.
package final class Once<Value: Sendable>: Sendable {
    private let made = Mutex<Value?>(nil)

    package init() {}

    /// Whichever thread asks first runs `make`, and any other waits for its result.
    package func value(make: () -> Value) -> Value {
        made.withLock { made in
            if let made { return made }
            let value = make()
            made = value
            return value
        }
    }
}
