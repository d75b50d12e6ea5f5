import CArchive
import Support

/// Reads zip and gzip files in memory. Nothing is unpacked to disk, so an entry's name can do no
/// harm.
struct ZipArchive {
    private enum Format {
        case zip, gzip
    }

    private static let chunkSize = 1 << 16

    private let handle: OpaquePointer
    private let name: String
    private let format: Format
    /// How many more bytes may be unpacked.
    private var room = Limits.unpackedBytes

    /// The contents of the wanted entries, by path. `name` is what messages call the file.
    /// Throws if the zip is damaged or unpacks past the limit.
    static func files(
        in bytes: [UInt8], named name: String, where isWanted: (String) -> Bool
    ) throws -> [String: [UInt8]] {
        try read(bytes, named: name, as: .zip) { try $0.readEntries(where: isWanted) }
    }

    /// What a gzip file holds. Throws if it is damaged or unpacks past the limit.
    static func gunzipped(_ bytes: [UInt8], named name: String) throws -> [UInt8] {
        try read(bytes, named: name, as: .gzip) { archive in
            try archive.nextEntry() == nil ? [] : archive.readContents()
        }
    }

    private static func read<Result>(
        _ bytes: [UInt8], named name: String, as format: Format,
        _ work: (inout ZipArchive) throws -> Result
    ) throws -> Result {
        guard let handle = archive_read_new() else {
            throw Diagnostic("there is not enough memory to open \(name)")
        }
        defer { archive_read_free(handle) }
        var archive = ZipArchive(handle: handle, name: name, format: format)
        // libarchive gives names in the thread's locale, and in the default one it has none for
        // those that are not ASCII.
        return try UTF8Locale.use {
            try bytes.withUnsafeBytes { source in
                try archive.open(source)
                return try work(&archive)
            }
        }
    }

    private func open(_ source: UnsafeRawBufferPointer) throws {
        let statuses =
            switch format {
            case .zip: [archive_read_support_format_zip(handle)]
            case .gzip:
                [archive_read_support_filter_gzip(handle), archive_read_support_format_raw(handle)]
            }
        guard statuses.allSatisfy({ $0 == ARCHIVE_OK }),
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
            "\(name) is a damaged or encrypted \(format) file (\(reason.trimmed))",
            hint: "download it again")
    }

    private var tooLarge: Diagnostic {
        Diagnostic("\(name) unpacks to more than the limit of \(Limits.unpackedBytes >> 30) GB")
    }
}
