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
    ///
    /// This thread starts with the first element, and the others with the last. So if the largest
    /// come first, one of those is in memory at a time.
    package func parallelMap<Memory, Output: Sendable, Failure>(
        remembering makeMemory: @escaping @Sendable () -> Memory,
        _ transform: @escaping @Sendable (Element, Memory) throws(Failure) -> Output
    ) throws(Failure) -> [Output] {
        let slots = Slots<Result<Output, Failure>>(count: count)
        @Sendable func work(from end: End) {
            lazy var memory = makeMemory()
            while let index = slots.claim(at: end) {
                let result = Result { () throws(Failure) in try transform(self[index], memory) }
                slots.fill(index, with: result)
            }
        }
        // Dispatch would give a single core to work that is itself part of parallel work.
        for _ in (0..<Swift.min(coreCount, count)).dropFirst() {
            Thread.detachNewThread { work(from: .last) }
        }
        work(from: .first)

        var outputs: [Output] = []
        for result in slots.waitForAll() { outputs.append(try result.get()) }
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

private let coreCount = ProcessInfo.processInfo.activeProcessorCount

private enum End {
    case first, last
}

/// Places for results, each of which one thread claims and fills. Nothing waits for a thread that
/// has claimed none, since the system may have refused to start it.
private final class Slots<Value: Sendable>: Sendable {
    private let values: Mutex<[Value?]>
    private let unclaimed: Mutex<Range<Int>>
    private let unfilled = DispatchGroup()

    init(count: Int) {
        values = Mutex(Array(repeating: nil, count: count))
        unclaimed = Mutex(0..<count)
        for _ in 0..<count { unfilled.enter() }
    }

    /// Nil once all are claimed.
    func claim(at end: End) -> Int? {
        unclaimed.withLock { end == .first ? $0.popFirst() : $0.popLast() }
    }

    func fill(_ index: Int, with value: Value) {
        values.withLock { $0[index] = value }
        unfilled.leave()
    }

    func waitForAll() -> [Value] {
        unfilled.wait()
        return values.withLock { $0.compactMap(\.self) }
    }
}
