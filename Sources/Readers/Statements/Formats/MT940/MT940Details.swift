import Support

/// The other party and the message in the text of a `:86:` field. Structured text wraps anywhere,
/// even inside a marker, so its lines are joined with nothing between.
struct MT940Details {
    private static let dutchKeys = CellWords.set(
        "ADDR BENM BIC CDTRREF CDTRREFTP CNTP CSID EREF IBAN ID ISDT MARF NAME ORDP PREF PURP REMI RTRN TRTP ULTB ULTC ULTD"
    )
    private static let sepaMarkers = [
        "EREF", "KREF", "MREF", "CRED", "DEBT", "COAM", "OAMT", "SVWZ", "ABWA", "ABWE",
    ]

    private(set) var party: String?
    private(set) var message: String?

    init(_ lines: [String]) {
        let joined = lines.joined()
        if !readNumberedParts(joined), !readKeyedParts(joined) {
            message = lines.joined(separator: " ").singleSpaced
        }
    }

    /// As German banks write it: `166?00GUTSCHRIFT?20…?32NAME`. Others use another mark for `?`.
    private mutating func readNumberedParts(_ text: String) -> Bool {
        let start = text.prefix(while: \.isNumber)
        let rest = text.dropFirst(start.count)
        guard start.count <= 3, let mark = rest.first, "?><~^".contains(mark),
            Int(rest.dropFirst().prefix(2)) != nil
        else { return false }
        var parts: [Int: String] = [:]
        var current = 0
        for piece in rest.split(separator: mark) {
            let number = Int(piece.prefix(2))
            current = number ?? current
            parts[current, default: ""] +=
                number == nil ? "\(mark)\(piece)" : String(piece.dropFirst(2))
        }
        func joined(_ numbers: [Int]) -> String? {
            numbers.compactMap { parts[$0] }.joined().singleSpaced
        }
        party = joined([32, 33])
        message =
            joined(Array(20...29) + Array(60...65)).flatMap(Self.withoutReferences) ?? joined([0])
        return true
    }

    /// The payer's own words and any ultimate party, without the references of a SEPA payment.
    private static func withoutReferences(_ purpose: String) -> String? {
        let cut = "\u{0}"
        let marked = sepaMarkers.reduce(purpose) { $0.replacing($1 + "+", with: cut + $1 + "+") }
        let kept = marked.split(separator: cut).compactMap { piece -> Substring? in
            guard let marker = sepaMarkers.first(where: { piece.hasPrefix($0 + "+") }) else {
                return piece
            }
            return ["SVWZ", "ABWA", "ABWE"].contains(marker)
                ? piece.dropFirst(marker.count + 1) : nil
        }
        return kept.joined(separator: " ").singleSpaced
    }

    /// As Dutch banks write it: `/NAME/Shop/REMI/Message`. A value may hold slashes itself.
    private mutating func readKeyedParts(_ text: String) -> Bool {
        let pieces = text.split(separator: "/", omittingEmptySubsequences: false).map(String.init)
        guard pieces.count > 2, pieces[0].trimmed.isEmpty, Self.dutchKeys.contains(pieces[1]) else {
            return false
        }
        var values: [String: [String]] = [:]
        var key = ""
        for piece in pieces.dropFirst() {
            if Self.dutchKeys.contains(piece) {
                key = values[piece] == nil ? piece : ""
                values[key] = []
            } else {
                values[key, default: []].append(piece)
            }
        }
        // ING writes the other party as IBAN/BIC/name/city.
        party =
            values["NAME"]?.joined(separator: "/").singleSpaced
            ?? values["CNTP"]?.cell(at: 2).singleSpaced
        let words = values["REMI"]?.filter { !["", "USTD", "STRD", "CUR"].contains($0) }
        message =
            words?.joined(separator: "/").singleSpaced ?? (party == nil ? text.singleSpaced : nil)
        return true
    }
}
