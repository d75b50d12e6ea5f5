import Foundation
import Synchronization

extension Array where Element: Sendable {
    /// `map` on every core. The results, and the first error, are those of running in order, but
    /// every element is transformed even if an earlier one fails.
    package func parallelMap<Output: Sendable, Failure>(
        _ transform: @escaping @Sendable (Element) throws(Failure) -> Output
    ) throws(Failure) -> [Output] {
        try parallelMap(remembering: {}) { element, _ throws(Failure) in try transform(element) }
    }

    /// The same, with a memory for each thread that needs no lock.
    package func parallelMap<Memory, Output: Sendable, Failure>(
        remembering makeMemory: @escaping @Sendable () -> Memory,
        _ transform: @escaping @Sendable (Element, Memory) throws(Failure) -> Output
    ) throws(Failure) -> [Output] {
        let slots = Slots<Result<Output, Failure>>(count: count)
        Cores.run(onAtMost: count) {
            let memory = makeMemory()
            while let index = slots.claim() {
                let result = Result { () throws(Failure) in try transform(self[index], memory) }
                slots.results.withLock { $0[index] = result }
            }
        }
        var outputs: [Output] = []
        for case let result? in slots.results.withLock({ $0 }) { outputs.append(try result.get()) }
        return outputs
    }

    /// `map` on every core, for work that is too quick to hand out one element at a time.
    package func parallelMap<Output: Sendable>(
        inBatchesOf size: Int, _ transform: @escaping @Sendable (Element) -> Output
    ) -> [Output] {
        let starts = [Int](stride(from: 0, to: count, by: size))
        return starts.parallelMap { self[$0...].prefix(size).map(transform) }.flatMap(\.self)
    }
}

/// Places for results, each of which one thread claims and fills.
private final class Slots<Value: Sendable>: Sendable {
    let results: Mutex<[Value?]>
    private let count: Int
    private let claimedCount = Atomic(0)

    init(count: Int) {
        self.count = count
        results = Mutex(Array(repeating: nil, count: count))
    }

    /// Nil once all are claimed.
    func claim() -> Int? {
        let index = claimedCount.add(1, ordering: .relaxed).oldValue
        return index < count ? index : nil
    }
}

private enum Cores {
    static let count = ProcessInfo.processInfo.activeProcessorCount

    /// Runs `work` on this thread and on one for each other core, and waits for all. Dispatch would
    /// give a single core to work that is itself part of parallel work.
    static func run(onAtMost limit: Int, _ work: @escaping @Sendable () -> Void) {
        let others = DispatchGroup()
        for _ in 0..<max(0, min(count, limit) - 1) {
            others.enter()
            Thread.detachNewThread {
                work()
                others.leave()
            }
        }
        work()
        others.wait()
    }
}
