import Dispatch
import Site
import Support

extension Invocation {
    /// Runs `work`. Once it has taken a second, a line on the terminal says which stage it is at.
    func showingProgress<Result>(of stages: Stages, _ work: () throws -> Result) rethrows -> Result
    {
        let terminal = environment.messages
        guard terminal.isTerminal, !has("quiet") else { return try work() }
        let queue = DispatchQueue(label: "progress")
        let start = ContinuousClock.now
        let erase = "\r\u{1B}[K"
        let timer = DispatchSource.makeTimerSource(queue: queue)
        timer.schedule(deadline: .now() + 1, repeating: 0.25)
        timer.setEventHandler { @Sendable in
            terminal.tell(
                "\(erase)\((stages.current ?? "working").printable)… \((ContinuousClock.now - start).components.seconds) s"
            )
        }
        timer.resume()
        defer {
            timer.cancel()
            queue.sync { if ContinuousClock.now - start > .seconds(1) { terminal.tell(erase) } }
        }
        return try work()
    }
}
