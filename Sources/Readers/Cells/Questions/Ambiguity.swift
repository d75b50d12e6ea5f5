import Support

/// The data can be read in more than one way, and only the user knows which is right.
package struct Ambiguity: Error {
    /// One of the ways.
    package struct Reading: Sendable {
        /// The value of the option that chooses this reading.
        package let value: String
        /// A few cells read this way.
        package let example: String

        package init(value: String, example: String) {
            self.value = value
            self.example = example
        }
    }

    package let problem: String
    /// The setting under `source`, or the flag of `import`, that settles it.
    package let option: String
    package let readings: [Reading]

    package init(problem: String, option: String, readings: [Reading]) {
        self.problem = problem
        self.option = option
        self.readings = readings
    }

    /// The error that lists the readings as lines for the settings.
    package func asking(about place: String) -> Diagnostic {
        let introduction = ["add one of these lines to expense-site.yml:", "source:"]
        let choices = readings.map { "  \(option): \($0.value)    # \($0.example)" }
        return Diagnostic(
            "\(place): \(problem)", hint: (introduction + choices).joined(separator: "\n"))
    }
}
