/// The sheets of an `.xls` workbook, with the value of each cell.
struct XLSWorkbook {
    private static let excel97 = 0x600
    private static let globalsPart = 0x05

    private(set) var sheets: [Sheet] = []
    private var records: XLSRecords
    private var globals = XLSGlobals()
    private var styles = XLSGlobals().styles

    init(_ records: XLSRecords) throws {
        self.records = records
        while true {
            let offset = self.records.offset
            guard var record = try self.records.next() else { return }
            guard record.kind == .begin else { continue }
            let version = try record.integer(ofSize: 2)
            if offset == 0 { globals.hasUnicode = version == Self.excel97 }
            if try record.integer(ofSize: 2) == Self.globalsPart, offset == 0 {
                while var record = try nextInPart() { try globals.take(&record) }
                styles = globals.styles
            } else {
                try readSheet(at: offset)
            }
        }
    }

    /// Nil at the end of the present part. A chart inside a sheet is a part too, and is passed over.
    private mutating func nextInPart() throws -> XLSRecord? {
        var depth = 0
        while let record = try records.next() {
            switch record.kind {
            case .begin: depth += 1
            case .end where depth == 0: return nil
            case .end: depth -= 1
            default: if depth == 0 { return record }
            }
        }
        throw LittleEndianBytes.CutOff()
    }

    private mutating func readSheet(at offset: Int) throws {
        var rows: [Int: [Sheet.PlacedValue]] = [:]
        var formulaCell = (row: 0, column: 0)
        while var record = try nextInPart() {
            switch record.kind {
            case .formulaText:
                rows[formulaCell.row, default: []].append(
                    Sheet.PlacedValue(
                        column: formulaCell.column, value: .text(try globals.text(in: &record))))
            case .sharedText, .text, .richText, .number, .packedNumber, .packedNumbers, .formula:
                formulaCell = (try record.integer(ofSize: 2), try record.integer(ofSize: 2))
                for (index, value) in try values(in: &record).enumerated() {
                    rows[formulaCell.row, default: []].append(
                        Sheet.PlacedValue(column: formulaCell.column + index, value: value))
                }
            default:
                break
            }
        }
        let listed = globals.sheets[offset]
        var sheet = Sheet(
            name: listed?.name ?? "", isHidden: listed?.isHidden ?? false, epoch: globals.epoch,
            after: sheets.last)
        for (number, cells) in rows.sorted(by: { $0.key < $1.key }) {
            try sheet.append(cells.sorted { $0.column < $1.column }, number: number + 1)
        }
        sheets.append(sheet)
    }

    /// What follows a cell's row and column. Only packed numbers come several to a record.
    private func values(in record: inout XLSRecord) throws -> [Sheet.Value] {
        var values: [Sheet.Value] = []
        let packedSize = 6
        repeat {
            let style = try record.integer(ofSize: 2)
            switch record.kind {
            case .sharedText:
                let index = try record.integer(ofSize: 4)
                guard index < globals.sharedStrings.count else { throw LittleEndianBytes.CutOff() }
                values.append(.text(globals.sharedStrings[index]))
            case .text, .richText:
                values.append(.text(try globals.text(in: &record)))
            case .packedNumber, .packedNumbers:
                values.append(
                    styles.value(
                        of: Self.unpacked(try record.bits(ofSize: 4)), style: style,
                        epoch: globals.epoch))
            default:
                // A formula whose result is no number says so with one that is not a number.
                let number = Double(bitPattern: try record.bits(ofSize: 8))
                if !number.isNaN {
                    values.append(styles.value(of: number, style: style, epoch: globals.epoch))
                }
            }
        } while record.kind == .packedNumbers && record.remainingCount >= packedSize
        return values
    }

    /// Thirty bits of an integer or of the top of a double, and two that say which, and whether it
    /// counts hundredths.
    private static func unpacked(_ bits: UInt64) -> Double {
        let number =
            bits & 2 == 0
            ? Double(bitPattern: (bits & ~3) << 32) : Double(Int32(truncatingIfNeeded: bits) >> 2)
        return bits & 1 == 0 ? number : number / 100
    }
}
