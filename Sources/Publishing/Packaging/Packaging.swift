import Pages

/// How a planned site leaves the program: as the files of a folder, or as one page in one file.
package protocol Packaging: Sendable {
    /// Where the pages get their styles, script, rows and linked files.
    var delivery: Delivery { get }

    /// The pages to render.
    var pages: [PagePlan] { get }

    /// Takes a page over from the build before, if it can.
    func keep(_ page: PagePlan) -> Bool

    /// Any thread may call this. `renderer` makes the shell of an encrypted page.
    func write(_ rendered: RenderedPage, of page: PagePlan, with renderer: SiteRenderer) throws

    /// Writes whatever goes beside the pages, once all of those have been written.
    func finish(with renderer: SiteRenderer) throws
}
