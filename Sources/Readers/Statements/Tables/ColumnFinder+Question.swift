import Support

/// What the user is asked when the columns cannot be told.
extension ColumnFinder {
    var listing: [String] {
        columns.map { column in
            "  \(column.index + 1): \(column.heading.isEmpty ? "" : column.heading + ", as in ")\((column.filled.first ?? "").shortened(to: 40).quoted)"
        }
    }

    func question(amounts: [Column]) -> any Error {
        let known = [ColumnRole.date, .name].compactMap { role in
            roles[role].map { "\(role.rawValue)=\($0 + 1)" }
        }
        guard roles[.date] != nil, !amounts.isEmpty else {
            let lines =
                [
                    "name them, as in --columns date=1,name=2,amount=3 (or out= and in=); the columns are:"
                ] + listing
            return Diagnostic(
                "its columns of dates and amounts cannot be told",
                hint: lines.joined(separator: "\n"))
        }
        func reading(_ parts: [(String, Column)]) -> Ambiguity.Reading {
            Ambiguity.Reading(
                value: (known + parts.map { "\($0)=\($1.index + 1)" }).joined(separator: ","),
                example: parts.map { "\($0): \($1.filled.prefix(3).joined(separator: "  "))" }
                    .joined(separator: "; "))
        }
        let partial = amounts.filter { $0.filled.count < $0.cells.count }
        let pairs =
            partial.count == 2
            ? [
                reading([("out", partial[0]), ("in", partial[1])]),
                reading([("out", partial[1]), ("in", partial[0])]),
            ] : []
        let singles = amounts.filter { pairs.isEmpty || $0.filled.count == $0.cells.count }.map {
            reading([("amount", $0)])
        }
        return Ambiguity(
            problem: "more than one column could be the amount", option: "columns",
            readings: pairs + singles)
    }
}
