import Dispatch
import Synchronization

extension Array where Element: Sendable {
    /// `map` on every core. The results, and the first error, are those of running in order, but
    /// every element is transformed even if an earlier one fails.
    package func parallelMap<Output: Sendable, Failure>(
        _ transform: @Sendable (Element) throws(Failure) -> Output
    ) throws(Failure) -> [Output] {
        let slots = Mutex([Result<Output, Failure>?](repeating: nil, count: count))
        DispatchQueue.concurrentPerform(iterations: count) { index in
            let result = Result { () throws(Failure) in try transform(self[index]) }
            slots.withLock { $0[index] = result }
        }

        let results = slots.withLock { $0 }
        var outputs: [Output] = []
        for case let result? in results { outputs.append(try result.get()) }
        return outputs
    }
}

/// Runs `second` on another thread while this one runs `first`, and returns both results.
package func inParallel<First, Second: Sendable>(
    _ first: () -> First, _ second: @escaping @Sendable () -> Second
) -> (First, Second) {
    // Whichever thread asks first does the work, and the other gets its result.
    let memo = Memo<Bool, Second>()
    let runSecondOnce: @Sendable () -> Second = { memo.value(for: true, make: second) }

    let background = DispatchGroup()
    DispatchQueue.global().async(group: background) { _ = runSecondOnce() }
    defer { background.wait() }
    return (first(), runSecondOnce())
}
