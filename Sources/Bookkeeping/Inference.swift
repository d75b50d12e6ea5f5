/// What the settings' `infer` allows.
package struct Inference: Equatable, Sendable {
    package enum Subject: String, CaseIterable, Sendable {
        case categories, transfers
    }

    package static let nothing = Inference([])
    package static let everything = Inference(Subject.allCases)

    /// Also what is only likely, for `review` to suggest.
    package static var guesses: Inference {
        var inference = everything
        inference.acceptsDoubt = true
        return inference
    }

    let subjects: Set<Subject>
    private(set) var acceptsDoubt = false

    package init(_ subjects: [Subject]) {
        self.subjects = Set(subjects)
    }

    func covers(_ subject: Subject) -> Bool { subjects.contains(subject) }
}
