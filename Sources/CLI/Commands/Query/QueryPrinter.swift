import Ledger
import Support

/// Prints a query's answer. CSV and JSON go out as they are made, and their bytes are promised to
/// scripts.
final class QueryPrinter {
    enum Format: String, CaseIterable {
        case table, csv, json
    }

    private static let bytesPerWrite = 64 * 1024

    private let answer: any QueryAnswer
    private let stream: Stream
    private var buffer: [UInt8] = []

    init(_ answer: any QueryAnswer, to stream: Stream) {
        self.answer = answer
        self.stream = stream
    }

    func print(as format: Format) throws {
        switch format {
        case .table: try printTable()
        case .csv: try printCSV()
        case .json: try printJSON()
        }
        try stream.write(buffer)
    }

    private var totalText: String? { answer.total.map(answer.currency.text) }

    private func printTable() throws {
        let positions = answer.briefColumnNames.compactMap(answer.columnNames.firstIndex)
        let rows = (0..<answer.lineCount).map { line in
            let cells = answer.cells(ofLine: line)
            return positions.map { cells[$0].plainText }
        }
        let table = TextTable(
            headings: answer.briefColumnNames,
            rightAligned: Set(["amount", "count", "total"] + answer.fieldTotals.map(\.name)),
            rows: rows)
        try table.lines.forEach(printLine)

        var footer = answer.rowCount.counted("row")
        if let totalText { footer += ", total \(totalText) \(answer.currency.code)" }
        for field in answer.fieldTotals {
            footer += ", \(field.name) \(answer.currency.text(field.total))"
        }
        try printLine(footer)
    }

    private func printCSV() throws {
        let isTerminal = stream.isTerminal
        try printLine(answer.columnNames.joined(separator: ","))
        for line in 0..<answer.lineCount {
            let text = answer.cells(ofLine: line).map(\.csv).joined(separator: ",")
            // A terminal must not be sent a name's control characters; a file keeps them.
            try printLine(isTerminal ? text.printable : text)
        }
    }

    /// One object, whose list has a line of text for each line of the answer.
    private func printJSON() throws {
        let currency = JSON.string(answer.currency.code).text
        let total = JSON(totalText).text
        buffer += #"{"currency":\#(currency),"count":\#(answer.rowCount),"total":\#(total),"#.utf8
        if !answer.fieldTotals.isEmpty {
            let totals = answer.fieldTotals.map {
                ($0.name, JSON.string(answer.currency.text($0.total)))
            }
            buffer += #""totals":\#(JSON.object(totals).text),"#.utf8
        }
        buffer += #""\#(answer.subject)":["#.utf8
        let names = answer.columnNames
        for line in 0..<answer.lineCount {
            buffer += (line == 0 ? "\n" : ",\n").utf8
            let values = answer.cells(ofLine: line).map(\.json)
            buffer += JSON.object(Array(zip(names, values))).bytes
            try writeIfFull()
        }
        buffer += "\n]}\n".utf8
    }

    private func printLine(_ text: String) throws {
        buffer += text.utf8
        buffer.append(UInt8(ascii: "\n"))
        try writeIfFull()
    }

    private func writeIfFull() throws {
        guard buffer.count >= Self.bytesPerWrite else { return }
        try stream.write(buffer)
        buffer.removeAll(keepingCapacity: true)
    }
}
