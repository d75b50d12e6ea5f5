import Foundation

private let harness = ProcessInfo.processInfo.environment["FUZZ_PARSER"].flatMap(Harness.init)

/// Set while the seeds run. A harness that refuses those would never get past its first check.
private let mustAccept = ProcessInfo.processInfo.environment["FUZZ_MUST_ACCEPT"] != nil

/// libFuzzer calls this with each input, for the parser that `FUZZ_PARSER` names.
@_cdecl("LLVMFuzzerTestOneInput")
public func testOneInput(_ start: UnsafePointer<UInt8>, _ count: Int) -> Int32 {
    guard let harness else {
        print(
            "Set FUZZ_PARSER to one of: \(Harness.allCases.map(\.rawValue).joined(separator: " "))")
        exit(64)
    }
    if let refusal = harness.run(Array(UnsafeBufferPointer(start: start, count: count))), mustAccept
    {
        print(refusal)
        exit(1)
    }
    return 0
}

/// The package manager wants an entry point, but the linker takes libFuzzer's.
@main
enum Fuzz {
    static func main() { print("Build this with `make fuzz`.") }
}
