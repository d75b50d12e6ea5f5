import Support
import Synchronization
import Testing

struct ParallelTests {
    @Test func resultsAreInOrder() {
        #expect(Array(0..<500).parallelMap { $0 * 2 } == Array(stride(from: 0, to: 1000, by: 2)))
    }

    @Test func theErrorIsThatOfTheFirstElementToFail() {
        #expect(throws: Diagnostic("7")) {
            try Array(0..<500).parallelMap { number throws in
                if number >= 7 { throw Diagnostic("\(number)") }
            }
        }
    }

    @Test func theCallerStartsWithTheFirstElementAndEachIsTakenOnce() {
        final class Taken { var numbers: [Int] = [] }
        let sequences = Array(0..<500).parallelMap(remembering: { Taken() }) { number, taken in
            taken.numbers.append(number)
            return taken.numbers
        }
        #expect(sequences.map(\.last) == Array(0..<500))
        for numbers in sequences {
            #expect(numbers == (numbers[0] == 0 ? Array(numbers.indices) : numbers.sorted(by: >)))
        }
    }

    @Test func aMemoWorksOncePerKey() {
        let memo = Memo<Int, String>()
        let calls = Mutex(0)
        let results = Array(0..<100).parallelMap { number in
            memo.value(for: number % 3) {
                calls.withLock { $0 += 1 }
                return String(number % 3)
            }
        }
        #expect(results.prefix(4) == ["0", "1", "2", "0"])
        #expect(calls.withLock { $0 } == 3)
    }

    @Test func parallelWorkMayHoldMoreOfIt() {
        let sums = Array(0..<20).parallelMap { Array(0...$0).parallelMap { $0 }.reduce(0, +) }
        #expect(sums == (0..<20).map { $0 * ($0 + 1) / 2 })
    }

    @Test func anAssistantTakesItsStepsInOrder() throws {
        let assistant = Assistant([Int]())
        for number in 0..<100 { assistant.hand { $0.append(number) } }
        #expect(try assistant.finish { $0.append(100) } == Array(0...100))
    }

    @Test func anAssistantStopsAtItsFirstFailure() {
        let assistant = Assistant(0)
        for number in 0..<100 {
            assistant.hand { _ in if number >= 7 { throw Diagnostic("\(number)") } }
        }
        #expect(throws: Diagnostic("7")) { try assistant.finish() }
    }
}
