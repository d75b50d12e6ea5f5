import Foundation

private let harness = ProcessInfo.processInfo.environment["FUZZ_PARSER"].flatMap(Harness.init)

/// Set while the seeds run. A harness that refuses those would never get past its first check.
private let mustAccept = ProcessInfo.processInfo.environment["FUZZ_MUST_ACCEPT"] != nil

/// libFuzzer calls this with each input, for the parser that `FUZZ_PARSER` names.
@_cdecl("LLVMFuzzerTestOneInput")
public func testOneInput(_ start: UnsafePointer<UInt8>, _ count: Int) -> Int32 {
    guard let harness else {
        let names = Harness.allCases.map(\.rawValue).joined(separator: " ")
        print("Set FUZZ_PARSER to one of: \(names)")
        exit(EX_USAGE)
    }
    let input = Array(UnsafeBufferPointer(start: start, count: count))
    let refusal = harness.run(input)
    if mustAccept, let refusal {
        print(refusal)
        exit(EXIT_FAILURE)
    }
    return 0
}

/// The package manager wants an entry point, but the linker takes libFuzzer's.
@main
enum Fuzz {
    static func main() { print("Build this with `make fuzz`.") }
}
