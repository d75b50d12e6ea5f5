import Ledger
import Readers
import Support

/// A fingerprint of a row as it was read: its day, amount, name and notes. It is part of the
/// store's format, and all that format 1 kept of what the bank wrote.
struct StatementKey: Hashable {
    /// As the column `statement_key` holds it.
    let stored: Int

    init(stored: Int) {
        self.stored = stored
    }

    init(of row: borrowing StoredRow) {
        self.init(
            day: row.day, amount: DecimalNumber(units: row.amount, scale: row.currency.decimals),
            name: row.name, notes: row.notes)
    }

    init(day: Day, amount: DecimalNumber, name: String?, notes: String?) {
        var bytes = ByteWriter()
        func append(_ number: Int) {
            withUnsafeBytes(of: number.littleEndian) {
                bytes.append($0.assumingMemoryBound(to: UInt8.self))
            }
        }
        // Without its trailing zeros, an amount is the same whatever currency it is taken to be in.
        let amount = amount.shortest
        append(Int(day.number))
        append(amount.units)
        append(amount.scale)
        bytes.append(name ?? "")
        bytes.append(0)
        bytes.append(notes ?? "")
        stored = Int(truncatingIfNeeded: bytes.bytes().stableHash)
    }
}
