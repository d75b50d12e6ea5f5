import Synchronization

/// Keeps the result of work that several threads may ask for, and does it once per key.
package final class Memo<Key: Hashable & Sendable, Result: Sendable>: Sendable {
    private let results = Mutex<[Key: Result]>([:])

    package init() {}

    /// The result for `key`, from `make` if there is none yet. `make` runs under the lock, so it
    /// must not ask this memo for anything.
    package func value(for key: Key, make: () -> Result) -> Result {
        results.withLock { results in
            if let known = results[key] { return known }
            let result = make()
            results[key] = result
            return result
        }
    }
}
