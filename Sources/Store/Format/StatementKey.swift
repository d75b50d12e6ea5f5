import Ledger
import Readers

/// A fingerprint of a row as it was read: its day, amount, name and notes. It is part of the
/// store's format, and all that format 1 kept of what the bank wrote.
struct StatementKey: Hashable {
    /// Room for most rows, so that the buffer is allocated once.
    private static let usualByteCount = 96

    /// As the column `statement_key` holds it.
    let stored: Int

    init(stored: Int) {
        self.stored = stored
    }

    init(of row: StoredRow) {
        self.init(
            day: row.day, amount: DecimalNumber(units: row.amount, scale: row.currency.decimals),
            name: row.name, notes: row.notes)
    }

    init(day: Day, amount: DecimalNumber, name: String?, notes: String?) {
        var bytes: [UInt8] = []
        bytes.reserveCapacity(Self.usualByteCount)
        func append(_ number: Int) {
            withUnsafeBytes(of: number.littleEndian) { bytes += $0 }
        }
        // Without its trailing zeros, an amount is the same whatever currency it is taken to be in.
        let amount = amount.shortest
        append(Int(day.number))
        append(amount.units)
        append(amount.scale)
        bytes += (name ?? "").utf8
        bytes.append(0)
        bytes += (notes ?? "").utf8
        stored = Int(truncatingIfNeeded: bytes.stableHash)
    }
}
