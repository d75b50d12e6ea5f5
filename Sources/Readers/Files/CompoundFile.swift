/// The container of Microsoft Office's older formats, as [MS-CFB] describes it: named streams, each
/// a chain of sectors. Whatever is damaged throws `LittleEndianBytes.CutOff`.
struct CompoundFile {
    /// Sectors of one size, and for each the number of the next in its chain.
    private struct Sectors {
        /// Numbers from here on are marks, such as the end of a chain.
        static let firstMark = 0xFFFF_FFFA

        let bytes: ArraySlice<UInt8>
        let size: Int
        var next: [Int] = []

        var count: Int { bytes.count / size + 1 }

        subscript(number: Int) -> ArraySlice<UInt8> { bytes.dropFirst(number * size).prefix(size) }

        func chain(from first: Int) throws -> ArraySlice<UInt8> {
            var content: [UInt8] = []
            var number = first
            // A longer chain would be a loop.
            for _ in 0...count {
                guard number < Self.firstMark else { return content[...] }
                guard number < next.count else { break }
                content += self[number]
                number = next[number]
            }
            throw LittleEndianBytes.CutOff()
        }
    }

    private static let entrySize = 128
    private static let smallSectorSize = 64
    /// A shorter stream lies in small sectors, which together are the first entry's stream.
    private static let shortestLargeStream = 4096

    private let header: ArraySlice<UInt8>
    private var sectors: Sectors
    private let directory: ArraySlice<UInt8>

    init(_ bytes: [UInt8]) throws {
        header = bytes.prefix(512)
        let size = try header.integer(at: 30, ofSize: 2) == 12 ? 4096 : 512
        sectors = Sectors(bytes: bytes.dropFirst(size), size: size)

        // The header lists the first sectors of the table of chains, and a chain lists any more.
        var tableSectors = try header.dropFirst(76).integers(ofSize: 4)
        var more = try header.integer(at: 68, ofSize: 4)
        while more < Sectors.firstMark, tableSectors.count < sectors.count {
            let listed = try sectors[more].integers(ofSize: 4)
            tableSectors += listed.dropLast()
            more = listed.count > 1 ? listed[listed.count - 1] : Sectors.firstMark
        }
        let needed = tableSectors.prefix(sectors.count * 4 / size + 1).filter {
            $0 < Sectors.firstMark
        }
        sectors.next = try needed.flatMap { [sectors] in try sectors[$0].integers(ofSize: 4) }
        directory = try sectors.chain(from: header.integer(at: 48, ofSize: 4))
    }

    /// Nil if there is none of this name, in any letter case.
    func stream(named name: String) throws -> ArraySlice<UInt8>? {
        for offset in stride(from: 0, to: directory.count, by: Self.entrySize) {
            let entry = directory.dropFirst(offset).prefix(Self.entrySize)
            let letters = try entry.prefix(64).integers(ofSize: 2).prefix { $0 != 0 }.map(
                UInt16.init)
            guard String(decoding: letters, as: UTF16.self).lowercased() == name.lowercased() else {
                continue
            }
            let size = try entry.integer(at: 120, ofSize: 4)
            let source = size < Self.shortestLargeStream ? try smallSectors() : sectors
            var content = LittleEndianBytes(
                try source.chain(from: entry.integer(at: 116, ofSize: 4)))
            return try content.take(size)
        }
        return nil
    }

    private func smallSectors() throws -> Sectors {
        Sectors(
            bytes: try sectors.chain(from: directory.integer(at: 116, ofSize: 4)),
            size: Self.smallSectorSize,
            next: try sectors.chain(from: header.integer(at: 60, ofSize: 4)).integers(ofSize: 4))
    }
}
