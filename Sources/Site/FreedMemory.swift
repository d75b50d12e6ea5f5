import CMalloc

enum FreedMemory {
    /// Gives it back to the system. glibc would keep it in pieces that are too small for the row data
    /// of the largest pages.
    static func release() { cmalloc_release_freed() }
}
