/// A site that is made only to find its faults.
package struct DiscardedSite: SiteSink {
    package init() {}

    package func write(_ bytes: [UInt8], to path: String) {}
}
