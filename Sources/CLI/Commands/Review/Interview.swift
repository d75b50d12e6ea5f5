import Bookkeeping
import Ledger
import Readers
import Site
import Support

/// Asks about each open merchant in a terminal, and saves each answer at once.
struct Interview {
    /// What it takes to go back to before an answer.
    private struct Step {
        let position: Int
        /// Nil if there was no file.
        let before: [UInt8]?
        let after: [UInt8]
        let isSettling: Bool
    }

    private let merchants: [OpenMerchant]
    private let currency: Currency
    private let site: Site
    private let invocation: Invocation
    private var categories: [String]
    private var position = 0
    private var steps: [Step] = []

    /// Through a link, so that saving does not replace that.
    private var file: Path { site.settings.merchants.resolved }
    private var fileName: String { site.name(of: site.settings.merchants) }

    /// Throws if the file for the answers is some other file.
    init(
        about merchants: [OpenMerchant], in books: Books, of site: Site, for invocation: Invocation
    ) throws {
        self.merchants = merchants
        self.site = site
        self.invocation = invocation
        currency = books.ledger.currency
        categories = books.categoriesInUse
        guard try !site.merchantsFile().isForeign else {
            throw Diagnostic(
                "answers cannot be added to \(fileName)",
                hint: "give it its header, or name another file with 'merchants'")
        }
    }

    mutating func run() throws {
        try show([
            "\(merchants.count.counted("merchant")) to review, for \(money(of: merchants)).",
            Reply.keys,
        ])
        var shownPosition: Int?
        while position < merchants.count {
            let merchant = merchants[position]
            if shownPosition != position { try show(question(about: merchant)) }
            shownPosition = position
            let offer = merchant.suggestion.map { " [\($0.summary)]" } ?? ""
            try invocation.environment.output.write("  Category\(offer.printable): ")
            let reply =
                invocation.environment.readLine().map { Reply($0, categories: categories) } ?? .quit
            if reply == .quit { break }
            try follow(reply, about: merchant)
        }
        let settled = Set(steps.filter(\.isSettling).map(\.position))
        let left = merchants.indices.filter { !settled.contains($0) }.map { merchants[$0] }
        let rest =
            left.isEmpty
            ? "Nothing is left."
            : "Left: \(left.count.counted("merchant")), for \(money(of: left))."
        try show(["", "Saved \(steps.count.counted("answer")) in \(fileName). \(rest)"])
    }

    private func question(about merchant: OpenMerchant) -> [String] {
        let way = merchant.isMoneyIn ? " received" : ""
        let newest = merchant.newestDay == .undated ? "" : merchant.newestDay.iso + "  "
        let others =
            "  An answer also holds for \(merchant.otherRowCount.counted("row")) with a category."
        return [
            "",
            "\(position + 1)/\(merchants.count)  \(merchant.name): \(money(of: [merchant]))\(way) in \(merchant.rowCount.counted("row"))",
            "  \(newest)\(merchant.example)",
        ] + (merchant.otherRowCount > 0 ? [others] : [])
    }

    private mutating func follow(_ reply: Reply, about merchant: OpenMerchant) throws {
        switch reply {
        case .accept:
            if let suggestion = merchant.suggestion { try save(suggestion) } else { position += 1 }
        case .category(let category):
            try save(MerchantAnswer(merchant: merchant.name, category: category))
            if !categories.contains(category) { categories = (categories + [category]).sorted() }
        case .kind(let kind): try save(MerchantAnswer(merchant: merchant.name, kind: kind))
        case .rename(let name): try save(MerchantAnswer(merchant: merchant.name, rename: name))
        case .skip: position += 1
        case .undo: try undo()
        case .unclear(let started):
            try show(["  Which: \(started.joined(separator: ", "))? For a new one, start with +."])
        case .help, .quit: try show(["  " + categories.joined(separator: ", "), "  " + Reply.keys])
        }
    }

    /// The file is read afresh, since its owner may be editing it meanwhile.
    private mutating func save(_ answer: MerchantAnswer) throws {
        let before = file.exists ? try file.read() : nil
        let after = try site.merchantsFile().bytes(adding: answer)
        try file.replace(with: after)
        steps.append(
            Step(position: position, before: before, after: after, isSettling: answer.rename == nil)
        )
        try show(["  → \(answer.rename ?? answer.summary)"])
        if answer.rename == nil { position += 1 }
    }

    private mutating func undo() throws {
        guard let step = steps.last else { return try show(["  There is no answer to undo."]) }
        guard file.exists, try file.read() == step.after else {
            return try show(["  \(fileName) has changed since, so it stays as it is."])
        }
        if let before = step.before { try file.replace(with: before) } else { try file.remove() }
        steps.removeLast()
        position = step.position
    }

    private func money(of merchants: [OpenMerchant]) -> String {
        "\(currency.text(merchants.reduce(0) { $0 + $1.total })) \(currency.code)"
    }

    private func show(_ lines: [String]) throws { try invocation.print(lines.map(\.printable)) }
}
