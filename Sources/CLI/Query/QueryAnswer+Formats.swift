import Ledger
import Support

enum QueryFormat: String, CaseIterable {
    case table, csv, json
}

extension QueryAnswer {
    func write(as format: QueryFormat, to stream: Stream) throws {
        var buffer: [UInt8] = []
        func emit(_ bytes: some Sequence<UInt8>) throws {
            buffer += bytes
            guard buffer.count >= 1 << 16 else { return }
            try stream.write(buffer)
            buffer.removeAll(keepingCapacity: true)
        }
        switch format {
        case .table: for line in tableLines { try emit((line + "\n").utf8) }
        case .csv:
            // A terminal must not be sent a name's control characters; a file keeps them.
            let clean: (String) -> String = stream.isTerminal ? \.printable : { $0 }
            try emit((names.joined(separator: ",") + "\n").utf8)
            for index in 0..<lineCount {
                try emit((clean(line(index).map(\.csv).joined(separator: ",")) + "\n").utf8)
            }
        case .json:
            let head: JSON = [
                "currency": .string(currency.code), "count": .integer(rowCount),
                "total": JSON(total),
            ]
            try emit(head.bytes.dropLast() + ",\"\(subject)\":[".utf8)
            for index in 0..<lineCount {
                try emit(
                    (index == 0 ? "\n" : ",\n").utf8
                        + JSON.object(zip(names, line(index)).map { ($0, $1.json) }).bytes)
            }
            try emit("\n]}\n".utf8)
        }
        try stream.write(buffer)
    }

    var tableLines: [String] {
        let positions = briefNames.compactMap(names.firstIndex)
        let lines = (0..<lineCount).map(line).map { cells in positions.map { cells[$0] } }
        let table = TextTable(
            headings: briefNames, rightAligned: ["amount", "count", "total"],
            rows: lines.map { $0.map(\.text) })
        return table.lines + [
            rowCount.counted("row") + (total.map { ", total \($0) \(currency.code)" } ?? "")
        ]
    }
}

extension QueryAnswer.Cell {
    var text: String {
        switch self {
        case .text(let text), .decimal(let text): text ?? ""
        case .count(let count): String(count)
        case .flag(let flag): flag.map(String.init) ?? ""
        case .list(let items): items.joined(separator: ", ")
        }
    }

    fileprivate var json: JSON {
        switch self {
        case .text(let text), .decimal(let text): JSON(text)
        case .count(let count): .integer(count)
        case .flag(let flag): flag.map(JSON.bool) ?? .null
        case .list(let items): JSON(items)
        }
    }

    /// Text that a spreadsheet would run as a formula gets an apostrophe first.
    fileprivate var csv: String {
        if case .decimal = self { return text }
        let first = text.utf8.first { !$0.is(" ") }
        let safe = first.map("=+-@\t\r".utf8.contains) == true ? "'" + text : text
        guard safe.utf8.contains(where: ",;\"\n\r\t".utf8.contains) else { return safe }
        return "\""
            + String(decoding: safe.utf8.flatMap { $0.is("\"") ? [$0, $0] : [$0] }, as: UTF8.self)
            + "\""
    }
}
