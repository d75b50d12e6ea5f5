import CArchive
import Support

/// Reads zip files in memory. Nothing is unpacked to disk, so an entry's name can do no harm.
struct ZipArchive {
    private static let chunkSize = 1 << 16

    private let handle: OpaquePointer
    private let name: String
    /// How many more bytes may be unpacked.
    private var room = Limits.unpackedBytes

    /// The contents of the wanted entries, by path. `name` is what messages call the file.
    /// Throws if the zip is damaged or unpacks past the limit.
    static func files(
        in bytes: [UInt8], named name: String, where isWanted: (String) -> Bool
    ) throws -> [String: [UInt8]] {
        guard let handle = archive_read_new() else {
            throw Diagnostic("there is not enough memory to open \(name)")
        }
        defer { archive_read_free(handle) }
        var archive = ZipArchive(handle: handle, name: name)
        // libarchive gives names in the thread's locale, and in the default one it has none for
        // those that are not ASCII.
        return try UTF8Locale.use {
            try bytes.withUnsafeBytes { source in
                try archive.open(source)
                return try archive.readEntries(where: isWanted)
            }
        }
    }

    private func open(_ source: UnsafeRawBufferPointer) throws {
        guard archive_read_support_format_zip(handle) == ARCHIVE_OK,
            archive_read_open_memory(handle, source.baseAddress, source.count) == ARCHIVE_OK
        else { throw damaged }
    }

    private mutating func readEntries(where isWanted: (String) -> Bool) throws -> [String: [UInt8]]
    {
        var files: [String: [UInt8]] = [:]
        while let entry = try nextEntry() {
            let path = archive_entry_pathname(entry).map(String.init(cString:))
            guard let path, isWanted(path) else { continue }
            guard archive_entry_size(entry) <= room else { throw tooLarge }
            files[path] = try readContents()
        }
        return files
    }

    private func nextEntry() throws -> OpaquePointer? {
        var entry: OpaquePointer?
        switch archive_read_next_header(handle, &entry) {
        case ARCHIVE_OK, ARCHIVE_WARN: return entry
        case ARCHIVE_EOF: return nil
        default: throw damaged
        }
    }

    /// An entry's header may understate its size, so the bytes are counted as they come.
    private mutating func readContents() throws -> [UInt8] {
        var contents: [UInt8] = []
        var chunk = [UInt8](repeating: 0, count: Self.chunkSize)
        while true {
            let count = archive_read_data(handle, &chunk, Self.chunkSize)
            if count == 0 { return contents }
            guard count > 0 else { throw damaged }
            room -= count
            guard room >= 0 else { throw tooLarge }
            contents += chunk[..<count]
        }
    }

    private var damaged: Diagnostic {
        let reason = archive_error_string(handle).map(String.init(cString:)) ?? "unknown fault"
        return Diagnostic(
            "\(name) is a damaged or encrypted zip file (\(reason.trimmed))",
            hint: "download it again")
    }

    private var tooLarge: Diagnostic {
        Diagnostic("\(name) unpacks to more than the limit of \(Limits.unpackedBytes >> 30) GB")
    }
}
