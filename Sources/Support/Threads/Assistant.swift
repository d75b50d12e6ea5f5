import Dispatch

/// Takes steps on another core, in order, while this thread prepares the next ones.
///
///     let assistant = Assistant(columns)
///     while let batch = read() { assistant.hand { columns in columns.add(batch) } }
///     columns = try assistant.finish()
///
/// Nothing else may touch the state until then.
package final class Assistant<State>: @unchecked Sendable {
    package typealias Step = @Sendable (inout State) throws -> Void

    private let queue = DispatchQueue(label: "assistant")
    /// So many steps may wait, each holding its input.
    private let room = DispatchSemaphore(value: 16)
    private var state: State
    /// After one, no further step is taken.
    private var failure: (any Error)?

    package init(_ state: State) {
        self.state = state
    }

    package func hand(_ step: @escaping Step) {
        room.wait()
        queue.async { [self] in
            take(step)
            room.signal()
        }
    }

    /// Waits for the steps, and takes a last one. Work that has no other needs no second thread.
    @discardableResult
    package func finish(with step: Step = { _ in }) throws -> State {
        try queue.sync {
            take(step)
            if let failure { throw failure }
            return state
        }
    }

    private func take(_ step: Step) {
        guard failure == nil else { return }
        do {
            try step(&state)
        } catch {
            failure = error
        }
    }
}
