/// The bytes with which a Unicode text may start, to say how it is encoded.
package enum ByteOrderMark: CaseIterable, Sendable {
    case utf8, utf16LittleEndian, utf16BigEndian

    /// The mark with which `contents` start, if any.
    package init?(startOf contents: [UInt8]) {
        let found = Self.allCases.first { contents.starts(with: $0.bytes) }
        guard let found else { return nil }
        self = found
    }

    package var bytes: [UInt8] {
        switch self {
        case .utf8: [0xEF, 0xBB, 0xBF]
        case .utf16LittleEndian: [0xFF, 0xFE]
        case .utf16BigEndian: [0xFE, 0xFF]
        }
    }
}
