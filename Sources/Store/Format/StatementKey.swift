import Ledger
import Readers

/// A fingerprint of a row as the bank wrote it: its day, amount, name and notes.
///
/// It is part of the store's format. Any change to it would bring every imported row in again.
struct StatementKey: Hashable {
    /// Room for most rows, so that the buffer is allocated once.
    private static let usualByteCount = 96

    /// As the column `statement_key` holds it.
    let stored: Int

    init(stored: Int) {
        self.stored = stored
    }

    init(of row: StoredRow) {
        var bytes: [UInt8] = []
        bytes.reserveCapacity(Self.usualByteCount)
        func append(_ number: Int) {
            withUnsafeBytes(of: number.littleEndian) { bytes += $0 }
        }
        // Without its trailing zeros, an amount is the same whatever currency it is taken to be in.
        let amount = DecimalNumber(units: row.amount, scale: row.currency.decimals).shortest
        append(Int(row.day.number))
        append(amount.units)
        append(amount.scale)
        bytes += (row.name ?? "").utf8
        bytes.append(0)
        bytes += (row.notes ?? "").utf8
        stored = Int(truncatingIfNeeded: bytes.stableHash)
    }
}
