/// Thrown when the reasons for a failure are already in the log.
package struct ReportedFailure: Error {
    package init() {}
}
