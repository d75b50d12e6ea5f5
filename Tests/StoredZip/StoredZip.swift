package func storedZip(of files: [String: String]) -> [UInt8] {
    storedZip(of: files.mapValues { Array($0.utf8) })
}

/// A zip file whose entries are not compressed, and whose names are marked as UTF-8.
package func storedZip(of files: [String: [UInt8]]) -> [UInt8] {
    var entries = ZipBytes()
    var directory = ZipBytes()
    for (path, content) in files.sorted(by: { $0.key < $1.key }) {
        let name = Array(path.utf8)
        let description = describe(name: name, content: content)
        let offset = entries.bytes.count

        entries.append(ZipBytes.entrySignature, width: 4)
        entries.bytes += description + name + content

        directory.append(ZipBytes.listingSignature, width: 4)
        directory.append(ZipBytes.version, width: 2)
        directory.bytes += description
        directory.appendZeros(10)  // No comment, disk number or attributes.
        directory.append(offset, width: 4)
        directory.bytes += name
    }

    var end = ZipBytes()
    end.append(ZipBytes.endSignature, width: 4)
    end.appendZeros(4)  // No disk numbers.
    end.append(files.count, width: 2)  // On this disk.
    end.append(files.count, width: 2)  // In all.
    end.append(directory.bytes.count, width: 4)
    end.append(entries.bytes.count, width: 4)
    end.appendZeros(2)  // No comment.
    return entries.bytes + directory.bytes + end.bytes
}

/// The fields that come both before an entry and in the directory.
private func describe(name: [UInt8], content: [UInt8]) -> [UInt8] {
    var fields = ZipBytes()
    fields.append(ZipBytes.version, width: 2)
    fields.append(ZipBytes.utf8NamesFlag, width: 2)
    fields.appendZeros(6)  // No compression, time or date.
    fields.append(Int(crc32(of: content)), width: 4)
    fields.append(content.count, width: 4)  // Packed.
    fields.append(content.count, width: 4)  // Unpacked.
    fields.append(name.count, width: 2)
    fields.appendZeros(2)  // No extra field.
    return fields.bytes
}

private struct ZipBytes {
    static let entrySignature = 0x0403_4B50
    static let listingSignature = 0x0201_4B50
    static let endSignature = 0x0605_4B50
    static let version = 20
    static let utf8NamesFlag = 0x800

    var bytes: [UInt8] = []

    /// The low byte comes first.
    mutating func append(_ number: Int, width: Int) {
        for place in 0..<width { bytes.append(UInt8(truncatingIfNeeded: number >> (8 * place))) }
    }

    mutating func appendZeros(_ count: Int) { bytes += repeatElement(0, count: count) }
}

private let crcOfEachByte = (0...UInt32(UInt8.max)).map { byte in
    let polynomial: UInt32 = 0xEDB8_8320
    var remainder = byte
    for _ in 0..<8 {
        remainder = remainder.isMultiple(of: 2) ? remainder >> 1 : (remainder >> 1) ^ polynomial
    }
    return remainder
}

/// Tests zip megabytes in a debug build, where a `while` loop is much quicker than a `for` loop.
private func crc32(of content: [UInt8]) -> UInt32 {
    var remainder = UInt32.max
    var index = 0
    while index < content.count {
        let low = (remainder ^ UInt32(content[index])) & 0xFF
        remainder = crcOfEachByte[Int(low)] ^ (remainder >> 8)
        index += 1
    }
    return ~remainder
}
