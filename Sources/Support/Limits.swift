/// The sizes past which input is refused, so that bad input fails quickly instead of exhausting the machine.
package enum Limits {
    package static let rows = 20_000_000
    package static let pages = 20_000
    package static let groups = 20_000
    package static let tableCells = 2_000_000
    package static let years = 1900...2199
    /// Amounts and totals stay below this many minor units, which JavaScript holds exactly.
    package static let money = 1 << 53
    package static let sourceFileBytes = 4 << 20
    package static let importedFileBytes = 256 << 20
    package static let unpackedBytes = 1 << 30
    package static let yamlNodes = 200_000
    package static let nesting = 100
    /// How many diagnostics of one severity a run shows.
    package static let messages = 20
    package static let regularExpressionTime = Duration.seconds(1)
}
