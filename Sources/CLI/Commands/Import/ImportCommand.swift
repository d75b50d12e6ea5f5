import Bookkeeping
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
        "expense-site import march.csv --account Checking",
        "expense-site import ~/Downloads/*.csv",
        "expense-site import mint.csv --account Mint --map 'CHASE COLLEGE=Checking' --map 'VISA=Card'",
        "expense-site import card.csv --account Card --spending positive --dry-run",
        "expense-site import --list",
        "expense-site import --undo 3",
    ]

    let account = TextFlag(
        "account", "NAME",
        help: "the account that the files are from (default: each file finds its own)")
    let dryRun = Switch("dry-run", help: "show what would be added, and store nothing")
    let readingFlags = ImportFlags()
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
        let options = try readingFlags.options(in: invocation)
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

    private func importFiles(
        with options: ImportOptions, into siteStore: SiteStore, for invocation: Invocation
    ) throws {
        var request = try request(with: options, into: siteStore, for: invocation)
        let isTrial = invocation[dryRun]
        let currentStage = Mutex<String?>(nil)
        let environment = invocation.environment
        request.pdfAccess = PDFAccess(variables: environment.variables) { file in
            currentStage.withLock { $0 = "" }
            return environment.askSecret("Password of \(file.printable): ")
        }
        let progress = ProgressLine(invocation) { currentStage.withLock { $0 } }
        let outcomes = try progress.show {
            try siteStore.changeOrStart(isTrial: isTrial) { store in
                if request.account == nil, try store.history.accountNames().isEmpty {
                    throw Self.missingAccount
                }
                let importer = Importer(into: store, log: invocation.log) { stage in
                    currentStage.withLock { $0 = stage }
                }
                let outcomes = try importer.run(request)
                try ImportWarnings(log: invocation.log).report(on: outcomes, audit: store.audit)
                return outcomes
            }
        }

        // A dry run is made for the sake of its report.
        if isTrial || !invocation.isQuiet {
            try invocation.print(outcomes.flatMap(ImportReport(isTrial: isTrial).lines))
        }
        let mayHaveTransfers = outcomes.contains(where: \.hasOtherAccounts)
        guard !isTrial, mayHaveTransfers || !invocation.isQuiet else { return }
        let rows = siteStore.rowsIfReadable()
        if let rows { try siteStore.checkAcrossAccounts(rows) }
        if !invocation.isQuiet { try invocation.print([Self.nextStep(for: rows?.books)]) }
    }

    /// `books` is nil if something stops a build.
    private static func nextStep(for books: Books?) -> String {
        guard let books else { return "Next: expense-site check, since something stops a build" }
        let serve = "Next: expense-site serve --open"
        let open = books.openMerchants(guesses: nil).count
        guard open > 0 else { return serve }
        return
            "\(serve), or first expense-site review for \(open.counted("merchant")) without a category"
    }

    private func request(
        with options: ImportOptions, into siteStore: SiteStore, for invocation: Invocation
    ) throws -> ImportRequest {
        let environment = invocation.environment
        let name = invocation[account]?.text.trimmed.normalized
        if name?.isEmpty == true { throw Self.missingAccount }
        var request = ImportRequest(
            files: invocation.operands.map {
                StatementFile(named: $0, in: environment.workingFolder)
            }, account: name, today: siteStore.today)
        request.options = options
        request.options.period = try invocation[readingFlags.period].map {
            try siteStore.days(of: PeriodSyntax($0))
        }
        request.siteCurrency = siteStore.siteCurrency
        request.isForced = invocation[force]
        return request
    }

    private static var missingAccount: UsageError {
        UsageError(
            "import needs --account NAME",
            hint: "any name will do, as long as each account always gets the same")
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
