import Support

/// Changes to a folder's files that can all be taken back. Whatever is replaced or removed is only
/// moved aside, so that going back needs no room on the disk.
struct FileMoves {
    private let folder: Path
    private let aside: Path
    private var done: [(from: Path, to: Path)] = []
    /// The latest file for which a folder was made.
    private var fileInNewFolder: Path?

    /// `aside` is on the same disk as `folder`.
    init(within folder: Path, settingAsideIn aside: Path) {
        self.folder = folder
        self.aside = aside
    }

    /// Removes a file, and the folders that this leaves empty.
    mutating func remove(_ file: Path) throws {
        try setAside(file)
        removeEmptyFolders(above: file)
    }

    /// `file` may be a folder, if nothing is at `destination`.
    mutating func put(_ file: Path, at destination: Path) throws {
        if !destination.parent.isFolder {
            fileInNewFolder = destination
            try destination.parent.createFolder()
        }
        // A file cannot be renamed over a folder, even one that holds nothing.
        destination.removeIfEmptyFolder()
        try setAside(destination)
        try file.move(to: destination)
        done.append((file, destination))
    }

    func undo() throws {
        // That file may have failed, and then is not among the moves.
        if let fileInNewFolder { removeEmptyFolders(above: fileInNewFolder) }

        for (origin, file) in done.reversed() {
            try origin.parent.createFolder()
            try file.move(to: origin)
            if !aside.contains(file) { removeEmptyFolders(above: file) }
        }
    }

    private mutating func setAside(_ file: Path) throws {
        guard let status = file.status(followingLinks: false), status.kind != .folder else {
            return
        }
        let place = aside / "former-\(done.count)"
        try file.move(to: place, naming: file)
        done.append((file, place))
    }

    private func removeEmptyFolders(above file: Path) {
        var parent = file.parent
        while parent != folder, parent.removeIfEmptyFolder() { parent = parent.parent }
    }
}
