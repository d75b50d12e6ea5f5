import Ledger
import Readers
import Site
import Store
import Support
import Synchronization

/// `import`: statements into the store, and the list and undoing of earlier imports.
struct ImportCommand: Command {
    let name = "import"
    let operands = Operands.list(of: "FILE", atLeast: 0)
    let summary = "Add the rows of bank statements to the store, each once"
    let examples = [
        "expense-site import ~/Downloads/*.csv --account Checking",
        "expense-site import card.csv --account Card --spending positive --dry-run",
        "expense-site import --list",
        "expense-site import --undo 3",
    ]

    let account = TextFlag("account", "NAME", help: "the account that the files are from")
    let dryRun = Switch("dry-run", help: "show what would be added, and store nothing")
    let dates = ValueFlag(
        "dates", choices: ReadingOptions.DateStyle.orders, help: "the order of year, month and day")
    let spending = ValueFlag(
        "spending", choices: ReadingOptions.Sign.allCases, help: "the sign of money going out")
    let columns = TextFlag(
        "columns", "LIST",
        help: "such as date=1,name=3,amount=4; also out, in, direction; numbers or headers")
    let encoding = TextFlag("encoding", "NAME", help: "such as windows-1250")
    let decimal = ValueFlag<ReadingOptions.DecimalMark>(
        "decimal", "point|comma", help: "the mark before the decimals",
        read: { try $0.decimalMark() })
    let list = Switch("list", help: "list the imports so far")
    let undo = ValueFlag<Int>("undo", help: "take import N back")
    let force = Switch(
        "force", help: "import rows that another account has, or undo though edits are lost")

    func run(_ invocation: Invocation) throws {
        let numberToUndo = try invocation[undo]
        let tasks = [!invocation.operands.isEmpty, invocation[list], numberToUndo != nil]
        guard tasks.count(where: \.self) == 1 else {
            throw UsageError("give files to import, or --list, or --undo N")
        }
        let options = try importOptions(from: invocation)
        let siteStore = try SiteStore(invocation)

        if invocation[list] {
            let records = try siteStore.change(isTrial: true) { try $0.history.imports() }
            try invocation.print(ImportReport.list(of: records))
        } else if let numberToUndo {
            try undoImport(numberToUndo, in: siteStore, for: invocation)
        } else {
            try importFiles(with: options, into: siteStore, for: invocation)
        }
    }

    private func importOptions(from invocation: Invocation) throws -> ImportOptions {
        var options = ImportOptions()
        options.reading.dates = try invocation[dates]
        options.reading.spending = try invocation[spending]
        options.reading.decimal = try invocation[decimal]
        options.columns = invocation[columns]?.text
        options.encoding = invocation[encoding]?.text
        options.currency = try SettingFlags(invocation).currency
        return options
    }

    private func importFiles(
        with options: ImportOptions, into siteStore: SiteStore, for invocation: Invocation
    ) throws {
        let folder = invocation.environment.workingFolder
        var request = ImportRequest(
            files: invocation.operands.map { StatementFile(named: $0, in: folder) },
            account: try accountName(from: invocation), today: siteStore.today)
        request.options = options
        request.siteCurrency = siteStore.siteCurrency
        request.isForced = invocation[force]

        let isTrial = invocation[dryRun]
        let currentStage = Mutex<String?>(nil)
        let progress = ProgressLine(invocation) { currentStage.withLock { $0 } }
        let outcome = try progress.show {
            try siteStore.changeOrStart(isTrial: isTrial) { store in
                let importer = Importer(into: store, log: invocation.log) { stage in
                    currentStage.withLock { $0 = stage }
                }
                return try importer.run(request)
            }
        }

        // A dry run is made for the sake of its report.
        if isTrial || !invocation.isQuiet {
            try invocation.print(ImportReport(isTrial: isTrial).lines(for: outcome))
        }
        if outcome.hasOtherAccounts, !isTrial {
            siteStore.rowsIfReadable()?.warnOfTransfers(to: invocation.log)
        }
    }

    private func accountName(from invocation: Invocation) throws -> String {
        guard let name = invocation[account]?.text.trimmed.normalized, !name.isEmpty else {
            throw UsageError(
                "import needs --account NAME",
                hint: "any name will do, as long as each account always gets the same")
        }
        return name
    }

    private func undoImport(
        _ number: Int, in siteStore: SiteStore, for invocation: Invocation
    ) throws {
        let isTrial = invocation[dryRun]
        let outcome = try siteStore.change(isTrial: isTrial) { store in
            try store.history.undo(import: number, mayLoseEdits: invocation[force])
        }
        try invocation.print([ImportReport(isTrial: isTrial).line(for: outcome, number: number)])
    }
}
