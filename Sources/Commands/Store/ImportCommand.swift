import Build
import Databases
import Definitions
import Diagnostics
import Files
import Intake
import Ledger
import Statements

extension Command {
    static let importStatements = Command(
        name: "import", operands: "FILE...", operandCount: 0...Int.max,
        summary: "Add the rows of bank statements to the store, each once",
        examples: [
            "expense-site import ~/Downloads/*.csv --account Checking",
            "expense-site import card.csv --account Card --spending positive --dry-run",
            "expense-site import --list", "expense-site import --undo 3",
        ],
        flags: [
            Flag("account", "NAME", help: "the account that the files are from"),
            Flag("dry-run", help: "show what would be added, and store nothing"),
            Flag(
                "dates", choices: ReadingOptions.DateStyle.orders.map(\.rawValue),
                help: "the order of year, month and day"),
            Flag(
                "spending", choices: ReadingOptions.Sign.allCases.map(\.rawValue), help: "the sign of money going out"),
            Flag(
                "columns", "LIST", help: "such as date=1,name=3,amount=4; also out, in, direction; numbers or headers"),
            Flag("encoding", "NAME", help: "such as windows-1250"),
            Flag("decimal", "point|comma", help: "the mark before the decimals"),
            Flag("list", help: "list the imports so far"), Flag("undo", "N", help: "take import N back"),
            Flag("force", help: "import rows that another account has, or undo though edits are lost"),
        ]
    ) { invocation in
        let undone = try invocation.value("undo") { try $0.integer() }
        let modes = [!invocation.operands.isEmpty, invocation.has("list"), undone != nil]
        guard modes.count(where: \.self) == 1 else { throw UsageError("give files to import, or --list, or --undo N") }
        let importer = try Importer(invocation)
        if invocation.has("list") { return try importer.list() }
        try undone.map(importer.undo) ?? importer.run()
    }
}

private struct Importer {
    private let invocation: Invocation
    private let site: Site
    private var flags = ImportOptions()

    init(_ invocation: Invocation) throws {
        flags.reading = ReadingOptions(
            dates: try invocation.value("dates") { try $0.choice("order") },
            spending: try invocation.value("spending") { try $0.choice("sign") },
            decimal: try invocation.value("decimal") { try $0.decimalMark() })
        (flags.columns, flags.encoding) = (invocation.text("columns")?.text, invocation.text("encoding")?.text)
        (self.invocation, site) = (invocation, try invocation.storeSite())
    }

    private var isTrial: Bool { invocation.has("dry-run") }

    func run() throws {
        guard let account = invocation.text("account")?.text.trimmed.normalized, !account.isEmpty else {
            throw UsageError(
                "import needs --account NAME", hint: "any name will do, as long as each account always gets the same")
        }
        let (report, hasOtherAccounts) = try invocation.showingProgress(of: site.stages) {
            try site.changeStore(isTrial: isTrial) { store in
                var context = Statement.Context(
                    account: account, currency: try invocation.currencyOfNewRows(in: store, of: site), today: site.today
                )
                (context.flags, context.remembered) = (
                    flags, ImportOptions(remembered: try store.options(ofAccount: account))
                )
                let statements = try read(invocation.operands, in: &context)
                var (batch, report) = (try StoreImport(into: store, account: account), ImportReport(isTrial: isTrial))
                for (name, statement) in statements {
                    let file = Path.split(name).last ?? name
                    let added = try site.stages.run("storing \(name)") {
                        try batch.add(statement.rows, from: file, isForced: invocation.has("force"))
                    }
                    report.add(statement, named: name, added: added)
                }
                report.finish(
                    number: try batch.finish(on: site.today, options: context.remembered.remembered), account: account)
                return (report, try store.accountNames().count > 1)
            }
        }
        if !invocation.has("quiet") || isTrial { try invocation.environment.output.write(report.text) }
        if hasOtherAccounts, !isTrial { site.rowsIfReadable()?.warnOfTransfers(to: site.log) }
    }

    /// A file that leaves a question open gets a second chance, with what the others have shown.
    private func read(_ names: [String], in context: inout Statement.Context) throws -> [(String, Statement)] {
        var statements = [Statement?](repeating: nil, count: names.count)
        for isLastChance in names.count > 1 ? [false, true] : [true] {
            for (index, name) in names.enumerated() where statements[index] == nil {
                let log = DiagnosticLog()
                statements[index] = log.attempt {
                    try site.stages.run("reading \(name)") {
                        try Statement.read(bytes(of: name), named: name, in: context, log: log)
                    }
                }
                if let statement = statements[index] { context.remembered = statement.options }
                if isLastChance || statements[index] != nil { log.diagnostics.forEach(site.log.report) }
            }
        }
        try site.log.stopIfFailed()
        return zip(names, statements).compactMap { name, statement in statement.map { (name, $0) } }
    }

    private func bytes(of name: String) throws -> [UInt8] {
        let file = invocation.environment.workingFolder / name
        guard file.status()?.size ?? 0 <= Limits.importedFileBytes else {
            throw Diagnostic(
                "\(name) is larger than the limit of \(Limits.importedFileBytes >> 20) MB",
                hint: "download shorter periods")
        }
        return try file.read()
    }

    func list() throws {
        let imports = try site.changeStore(isTrial: true) { try $0.imports() }
        let rows = imports.map {
            [String($0.id), $0.day, $0.account, $0.rowsRead.withSeparators, $0.rowsAdded.withSeparators, $0.files]
        }
        let table = TextTable(
            headings: ["import", "date", "account", "rows", "added", "files"],
            rightAligned: ["import", "rows", "added"], rows: rows)
        try invocation.environment.output.write(
            rows.isEmpty ? "Nothing has been imported.\n" : table.lines.map { $0 + "\n" }.joined())
    }

    func undo(_ number: Int) throws {
        let (removed, kept) = try site.changeStore(isTrial: isTrial || !site.settings.database.exists) {
            try $0.undo(import: number, losesEdits: invocation.has("force"))
        }
        let stays = kept == 0 ? "" : ", and \(kept.withSeparators) kept that another import also holds"
        try invocation.environment.output.write(
            "\(isTrial ? "Would undo" : "Undid") import \(number): \(removed.counted("row")) removed\(stays).\n")
    }
}
