import CArchive
import Support

/// Reads zip files in memory. Nothing is unpacked to disk, so an entry's name can do no harm.
package enum ZipArchive {
    package static let signature: [UInt8] = [0x50, 0x4B]

    /// The contents of the wanted entries, by name. Throws if the zip is damaged or unpacks past the limit.
    package static func files(
        in bytes: [UInt8], named name: String, where isWanted: (String) -> Bool
    ) throws
        -> [String: [UInt8]]
    {
        // libarchive gives names in the thread's locale, and in the default one has none for those that are not ASCII.
        let locale = carchive_new_utf8_locale()
        let outerLocale = uselocale(locale)
        defer {
            uselocale(outerLocale)
            if let locale { freelocale(locale) }
        }
        guard let archive = archive_read_new() else {
            throw Diagnostic("there is not enough memory to open \(name)")
        }
        defer { archive_read_free(archive) }
        func failure() -> Diagnostic {
            let reason = archive_error_string(archive).map(String.init(cString:)) ?? "unknown fault"
            return Diagnostic(
                "\(name) is a damaged or encrypted zip file (\(reason.trimmed))",
                hint: "download it again")
        }
        let tooLarge = Diagnostic(
            "\(name) unpacks to more than the limit of \(Limits.unpackedBytes >> 30) GB")

        return try bytes.withUnsafeBytes { source in
            guard archive_read_support_format_zip(archive) == ARCHIVE_OK,
                archive_read_open_memory(archive, source.baseAddress, source.count) == ARCHIVE_OK
            else { throw failure() }
            var files: [String: [UInt8]] = [:]
            var room = Limits.unpackedBytes
            var chunk = [UInt8](repeating: 0, count: 1 << 16)
            while true {
                var entry: OpaquePointer?
                let status = archive_read_next_header(archive, &entry)
                if status == ARCHIVE_EOF { return files }
                guard status == ARCHIVE_OK || status == ARCHIVE_WARN else { throw failure() }
                guard let path = archive_entry_pathname(entry).map(String.init(cString:)),
                    isWanted(path)
                else {
                    continue
                }
                guard archive_entry_size(entry) <= room else { throw tooLarge }
                var contents: [UInt8] = []
                while case let count = archive_read_data(archive, &chunk, 1 << 16), count != 0 {
                    guard count > 0 else { throw failure() }
                    room -= count
                    guard room >= 0 else { throw tooLarge }
                    contents += chunk[..<count]
                }
                files[path] = contents
            }
        }
    }
}
