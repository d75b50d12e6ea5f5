import Ledger
import Pages
import Readers
import Site
import Store
import Support

struct Importer {
    private let invocation: Invocation
    private let site: Site
    private var flags = ImportOptions()

    init(_ invocation: Invocation) throws {
        flags.reading = ReadingOptions(
            dates: try invocation.value("dates") { try $0.choice("order") },
            spending: try invocation.value("spending") { try $0.choice("sign") },
            decimal: try invocation.value("decimal") { try $0.decimalMark() })
        flags.columns = invocation.text("columns")?.text
        flags.encoding = invocation.text("encoding")?.text
        flags.currency = try invocation.flagSettings().currency
        self.invocation = invocation
        site = try invocation.storeSite()
    }

    private var isTrial: Bool { invocation.has("dry-run") }

    func run() throws {
        guard let account = invocation.text("account")?.text.trimmed.normalized, !account.isEmpty
        else {
            throw UsageError(
                "import needs --account NAME",
                hint: "any name will do, as long as each account always gets the same")
        }
        let (report, hasOtherAccounts) = try invocation.showingProgress(of: site.stages) {
            try invocation.changeStore(of: site, isTrial: isTrial) { store in
                (try addStatements(to: store, account: account), try store.accountNames().count > 1)
            }
        }
        if !invocation.has("quiet") || isTrial {
            try invocation.environment.output.write(report.text)
        }
        if hasOtherAccounts, !isTrial { site.rowsIfReadable()?.warnOfTransfers(to: site.log) }
    }

    private func addStatements(to store: Store, account typed: String) throws -> ImportReport {
        let accounts = try store.accountNames()
        let known =
            accounts.first { $0 == typed }
            ?? accounts.first { $0.lowercased() == typed.lowercased() }
        let account = known ?? typed
        let remembered = ImportOptions(remembered: try store.options(ofAccount: account))
        var context = Statement.Context(
            account: account, currency: try site.usualCurrency(in: store), today: site.today)
        context.flags = flags
        context.remembered = remembered
        let statements = try read(invocation.operands, in: &context)

        var batch = try StoreImport(into: store, account: account, log: site.log)
        var report = ImportReport(isTrial: isTrial)
        for (name, statement) in statements {
            let file = Path.split(name).last ?? name
            let added = try site.stages.run("storing \(name)") {
                try batch.add(statement.rows, from: file, isForced: invocation.has("force"))
            }
            report.add(statement, named: name, added: added)
            if !added.isEmpty, statement.options.contradicts(remembered) {
                try warnIfReadBefore(
                    file, rowCount: statement.rows.count, account: account, in: store)
            }
        }
        let number = try batch.finish(on: site.today, options: context.remembered.remembered)
        report.finish(
            number: number,
            account: known == nil && !accounts.isEmpty ? "the new account \(account)" : account)
        return report
    }

    /// Read another way, a file's rows count as new.
    private func warnIfReadBefore(_ file: String, rowCount: Int, account: String, in store: Store)
        throws
    {
        let earlier = try store.imports().last {
            $0.account == account && $0.files == file && $0.rowsRead == rowCount
        }
        guard let earlier else { return }
        site.log.warn(
            "import \(earlier.id) read a file like \(file) in another way, so its rows may be there twice",
            hint: "if that reading was wrong: expense-site import --undo \(earlier.id)")
    }

    /// A file that leaves a question open gets a second chance, with what the others have shown.
    private func read(_ names: [String], in context: inout Statement.Context) throws -> [(
        String, Statement
    )] {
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
                if isLastChance || statements[index] != nil {
                    log.diagnostics.forEach(site.log.report)
                }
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
            [
                String($0.id), $0.day, $0.account, $0.rowsRead.withSeparators,
                $0.rowsAdded.withSeparators, $0.files,
            ]
        }
        let table = TextTable(
            headings: ["import", "date", "account", "rows", "added", "files"],
            rightAligned: ["import", "rows", "added"], rows: rows)
        try invocation.environment.output.write(
            rows.isEmpty ? "Nothing has been imported.\n" : table.lines.map { $0 + "\n" }.joined())
    }

    func undo(_ number: Int) throws {
        let (removed, kept, holders) = try site.changeStore(
            isTrial: isTrial || !site.settings.database.exists
        ) {
            try $0.undo(import: number, losesEdits: invocation.has("force"))
        }
        let others = holders.joined(separator: ", ")
        let stays =
            kept == 0
            ? "" : ", and \(kept.withSeparators) kept that another import also holds (\(others))"
        try invocation.environment.output.write(
            "\(isTrial ? "Would undo" : "Undid") import \(number): \(removed.counted("row")) removed\(stays).\n"
        )
    }
}
