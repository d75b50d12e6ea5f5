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

    /// `map` on every core, for work that is too quick to hand out one element at a time.
    package func parallelMap<Output: Sendable>(
        inBatchesOf size: Int, _ transform: @Sendable (Element) -> Output
    ) -> [Output] {
        let starts = [Int](stride(from: 0, to: count, by: size))
        return starts.parallelMap { self[$0...].prefix(size).map(transform) }.flatMap(\.self)
    }
}
