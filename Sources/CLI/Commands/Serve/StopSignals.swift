import Foundation

/// Turns Ctrl-C or SIGTERM into a request to stop, for as long as it is kept. A second one ends the
/// program at once, since a build that is under way may never finish.
final class StopSignals {
    /// A shell reports death by a signal as this plus the signal's number.
    private static let signalExitBase: Int32 = 128

    /// Signalled at the first request.
    let stop = DispatchSemaphore(value: 0)
    private var sources: [any DispatchSourceSignal] = []

    init() {
        // Only one signal can take this. It starts at 0 because a semaphore must not end below its
        // first value.
        let firstChance = DispatchSemaphore(value: 0)
        firstChance.signal()
        for number in [SIGINT, SIGTERM] {
            signal(number, SIG_IGN)
            let source = DispatchSource.makeSignalSource(signal: number, queue: .global())
            source.setEventHandler { @Sendable [stop] in
                let isFirst = firstChance.wait(timeout: .now()) == .success
                guard isFirst else { _exit(Self.signalExitBase + number) }
                stop.signal()
            }
            source.resume()
            sources.append(source)
        }
    }

    deinit {
        for source in sources { source.cancel() }
    }
}
