package func storedZip(of files: [String: String]) -> [UInt8] {
    storedZip(of: files.mapValues { Array($0.utf8) })
}

/// A zip file whose entries are not compressed, and whose names are marked as UTF-8.
package func storedZip(of files: [String: [UInt8]]) -> [UInt8] {
    func bytes(_ value: Int, _ count: Int) -> [UInt8] {
        (0..<count).map { UInt8(truncatingIfNeeded: value >> (8 * $0)) }
    }
    func checksum(_ content: [UInt8]) -> Int {
        let sum = content.reduce(UInt32.max) { sum, byte in
            (0..<8).reduce(sum ^ UInt32(byte)) { sum, _ in
                sum >> 1 ^ (sum & 1 == 1 ? 0xEDB8_8320 : 0)
            }
        }
        return Int(~sum)
    }
    var (entries, directory) = ([UInt8](), [UInt8]())
    for (path, content) in files.sorted(by: { $0.key < $1.key }) {
        let name = Array(path.utf8)
        let size = bytes(content.count, 4)
        let fields = [
            bytes(20, 2), bytes(0x800, 8), bytes(checksum(content), 4), size, size,
            bytes(name.count, 4),
        ]
        let header = fields.flatMap(\.self)
        directory += [
            bytes(0x0201_4B50, 4), bytes(20, 2), header, bytes(0, 5), bytes(0, 5),
            bytes(entries.count, 4), name,
        ].joined()
        entries += [bytes(0x0403_4B50, 4), header, name, content].joined()
    }
    let count = bytes(files.count, 2)
    return [
        entries, directory, bytes(0x0605_4B50, 8), count, count, bytes(directory.count, 4),
        bytes(entries.count, 6),
    ].flatMap(\.self)
}
