import Ledger

/// A test of a cell's text that runs once for each distinct text.
struct CellTest {
    private let strings: StringTable
    private let test: (String) -> Bool
    private var answers: [Bool?]

    init(_ strings: StringTable, _ test: @escaping (String) -> Bool) {
        self.strings = strings
        self.test = test
        answers = Array(repeating: nil, count: strings.count)
    }

    mutating func callAsFunction(_ code: Int32) -> Bool {
        if let answer = answers[Int(code)] { return answer }
        answers[Int(code)] = test(strings[code] ?? "")
        return answers[Int(code)] == true
    }
}
