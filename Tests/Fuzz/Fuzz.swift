import Foundation

private let harness = ProcessInfo.processInfo.environment["FUZZ_PARSER"].flatMap(Harness.init)

/// libFuzzer calls this with each input, for the parser that `FUZZ_PARSER` names.
@_cdecl("LLVMFuzzerTestOneInput")
public func testOneInput(_ start: UnsafePointer<UInt8>, _ count: Int) -> Int32 {
    guard let harness else {
        print("Set FUZZ_PARSER to one of: \(Harness.allCases.map(\.rawValue).joined(separator: " "))")
        exit(64)
    }
    harness.run(Array(UnsafeBufferPointer(start: start, count: count)))
    return 0
}

/// The package manager wants an entry point, but the linker takes libFuzzer's.
@main
enum Fuzz {
    static func main() { print("Build this with `make fuzz`.") }
}
