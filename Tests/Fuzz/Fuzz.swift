import Foundation

private typealias Callback = @convention(c) (UnsafePointer<UInt8>, Int) -> Int32

@_silgen_name("LLVMFuzzerRunDriver")
private func runDriver(
    _ count: UnsafeMutablePointer<Int32>,
    _ arguments: UnsafeMutablePointer<UnsafeMutablePointer<UnsafeMutablePointer<CChar>?>>,
    _ callback: Callback
) -> Int32

/// Runs libFuzzer, with its own arguments, on the parser that `FUZZ_PARSER` names.
@main
enum Fuzz {
    private static let harness = ProcessInfo.processInfo.environment["FUZZ_PARSER"].flatMap(Harness.init)

    static func main() {
        guard harness != nil else {
            print("Set FUZZ_PARSER to one of: \(Harness.allCases.map(\.rawValue).joined(separator: " "))")
            exit(64)
        }
        var (count, arguments) = (CommandLine.argc, CommandLine.unsafeArgv)
        exit(runDriver(&count, &arguments, testOneInput))
    }

    fileprivate static func test(_ bytes: [UInt8]) { harness?.run(bytes) }
}

@_cdecl("LLVMFuzzerTestOneInput")
public func testOneInput(_ start: UnsafePointer<UInt8>, _ count: Int) -> Int32 {
    Fuzz.test(Array(UnsafeBufferPointer(start: start, count: count)))
    return 0
}
