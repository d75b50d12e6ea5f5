import Ledger
import Testing

/// The day that `2025-03-05` names.
func day(_ iso: String) throws -> Day { try #require(Day(iso: iso)) }
