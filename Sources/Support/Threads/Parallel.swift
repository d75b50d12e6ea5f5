import Dispatch
import Synchronization

extension Array where Element: Sendable {
    /// `map` on every core. The results, and the first error, are those of running in order.
    package func parallelMap<Output: Sendable, Failure>(
        _ transform: @Sendable (Element) throws(Failure) -> Output
    )
        throws(Failure) -> [Output]
    {
        let results = Mutex([Result<Output, Failure>?](repeating: nil, count: count))
        DispatchQueue.concurrentPerform(iterations: count) { index in
            let result = Result { () throws(Failure) in try transform(self[index]) }
            results.withLock { $0[index] = result }
        }
        var outputs: [Output] = []
        for case let result? in results.withLock({ $0 }) { outputs.append(try result.get()) }
        return outputs
    }
}

/// Runs `second` on another thread while this one runs `first`.
package func inParallel<First, Second: Sendable>(
    _ first: () -> First, _ second: @escaping @Sendable () -> Second
) -> (
    First, Second
) {
    let (memo, done) = (Memo<Bool, Second>(), DispatchGroup())
    DispatchQueue.global().async(group: done) { _ = memo.value(for: true, make: second) }
    defer { done.wait() }
    // Whichever thread comes first does the work, and the other gets its result.
    return (first(), memo.value(for: true, make: second))
}
