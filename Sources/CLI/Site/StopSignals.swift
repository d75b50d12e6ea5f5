import Foundation

/// Turns Ctrl-C or SIGTERM into a request to stop. A second one ends the program at once, since a build that is under
/// way may never finish.
final class StopSignals {
    let stop = DispatchSemaphore(value: 0)
    private var sources: [any DispatchSourceSignal] = []

    init() {
        let firstChance = DispatchSemaphore(value: 0)
        firstChance.signal()
        sources = [SIGINT, SIGTERM].map { [stop] number in
            signal(number, SIG_IGN)
            let source = DispatchSource.makeSignalSource(signal: number, queue: .global())
            source.setEventHandler { @Sendable in
                guard firstChance.wait(timeout: .now()) == .success else { _exit(128 + number) }
                stop.signal()
            }
            source.resume()
            return source
        }
    }

    deinit {
        for source in sources { source.cancel() }
    }
}
