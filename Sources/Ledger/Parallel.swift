import Dispatch
import Synchronization

extension Array where Element: Sendable {
    /// `map` on every core. The results, and the first error, are those of running in order.
    package func parallelMap<Output: Sendable>(_ transform: @Sendable (Element) throws -> Output) throws -> [Output] {
        let results = Mutex([Result<Output, any Error>?](repeating: nil, count: count))
        DispatchQueue.concurrentPerform(iterations: count) { index in
            let result = Result { try transform(self[index]) }
            results.withLock { $0[index] = result }
        }
        return try results.withLock { $0 }.compactMap { try $0?.get() }
    }
}
