import Dispatch
import Support

/// A line that says which stage slow work is at. It shows only on a terminal, only after a second,
/// and never under `--quiet`.
struct ProgressLine {
    private static let delayInSeconds = 1
    private static let refreshInterval = DispatchTimeInterval.milliseconds(250)
    private static let eraseLine = "\r\u{1B}[K"

    private let invocation: Invocation
    private let stage: @Sendable () -> String?

    /// `stage` is asked from another thread. While it is empty, the line is left to a prompt.
    init(_ invocation: Invocation, stage: @escaping @Sendable () -> String?) {
        self.invocation = invocation
        self.stage = stage
    }

    /// Runs `work`, and leaves no trace of the line afterwards.
    func show<Result>(during work: () throws -> Result) rethrows -> Result {
        let terminal = invocation.environment.messages
        guard terminal.isTerminal, !invocation.isQuiet else { return try work() }

        let start = ContinuousClock.now
        let queue = DispatchQueue(label: "progress")
        let timer = DispatchSource.makeTimerSource(queue: queue)
        timer.schedule(
            deadline: .now() + .seconds(Self.delayInSeconds), repeating: Self.refreshInterval)
        timer.setEventHandler { @Sendable [stage] in
            let name = stage() ?? "working"
            guard !name.isEmpty else { return }
            let seconds = (ContinuousClock.now - start).components.seconds
            terminal.tell("\(Self.eraseLine)\(name.printable)… \(seconds) s")
        }
        timer.resume()
        defer {
            timer.cancel()
            // On the timer's queue, so as to come after a line that is being written just now.
            queue.sync {
                let mayHaveShown = ContinuousClock.now - start > .seconds(Self.delayInSeconds)
                if mayHaveShown { terminal.tell(Self.eraseLine) }
            }
        }
        return try work()
    }
}
